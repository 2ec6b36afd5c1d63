<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="plants.png" width="312" height="541">
    <SubTexture name="aster-open1.png" x="260" y="388" width="40" height="65" frameX="-28" frameY="-45" frameWidth="96" frameHeight="112"/>
    <SubTexture name="aster-open2.png" x="62" y="297" width="43" height="86" frameX="-26" frameY="-24" frameWidth="96" frameHeight="112"/>
    <SubTexture name="aster-open3.png" x="107" y="385" width="49" height="84" frameX="-23" frameY="-26" frameWidth="96" frameHeight="112"/>
    <SubTexture name="aster-open4.png" x="0" y="0" width="70" height="102" frameX="-13" frameY="-8" frameWidth="96" frameHeight="112"/>
    <SubTexture name="aster-sway1.png" x="0" y="201" width="60" height="94" frameX="-13" frameY="-16" frameWidth="96" frameHeight="112"/>
    <SubTexture name="aster-sway2.png" x="216" y="98" width="60" height="95" frameX="-16" frameY="-15" frameWidth="96" frameHeight="112"/>
    <SubTexture name="aster-sway3.png" x="0" y="104" width="60" height="95" frameX="-20" frameY="-15" frameWidth="96" frameHeight="112"/>
    <SubTexture name="aster-sway4.png" x="62" y="201" width="60" height="94" frameX="-23" frameY="-16" frameWidth="96" frameHeight="112"/>
    <SubTexture name="can.png" x="149" y="474" width="97" height="61" frameX="-4" frameY="-16" frameWidth="112" frameHeight="80"/>
    <SubTexture name="marigold-open1.png" x="260" y="455" width="40" height="65" frameX="-28" frameY="-45" frameWidth="96" frameHeight="112"/>
    <SubTexture name="marigold-open2.png" x="107" y="297" width="43" height="86" frameX="-26" frameY="-24" frameWidth="96" frameHeight="112"/>
    <SubTexture name="marigold-open3.png" x="158" y="388" width="49" height="84" frameX="-23" frameY="-26" frameWidth="96" frameHeight="112"/>
    <SubTexture name="marigold-open4.png" x="72" y="0" width="70" height="102" frameX="-13" frameY="-8" frameWidth="96" frameHeight="112"/>
    <SubTexture name="marigold-sway1.png" x="124" y="201" width="60" height="94" frameX="-13" frameY="-16" frameWidth="96" frameHeight="112"/>
    <SubTexture name="marigold-sway2.png" x="62" y="104" width="60" height="95" frameX="-16" frameY="-15" frameWidth="96" frameHeight="112"/>
    <SubTexture name="marigold-sway3.png" x="124" y="104" width="60" height="95" frameX="-20" frameY="-15" frameWidth="96" frameHeight="112"/>
    <SubTexture name="marigold-sway4.png" x="186" y="292" width="60" height="94" frameX="-23" frameY="-16" frameWidth="96" frameHeight="112"/>
    <SubTexture name="poppy-open1.png" x="107" y="471" width="40" height="65" frameX="-28" frameY="-45" frameWidth="96" frameHeight="112"/>
    <SubTexture name="poppy-open2.png" x="62" y="385" width="43" height="86" frameX="-26" frameY="-24" frameWidth="96" frameHeight="112"/>
    <SubTexture name="poppy-open3.png" x="209" y="388" width="49" height="84" frameX="-23" frameY="-26" frameWidth="96" frameHeight="112"/>
    <SubTexture name="poppy-open4.png" x="144" y="0" width="70" height="102" frameX="-13" frameY="-8" frameWidth="96" frameHeight="112"/>
    <SubTexture name="poppy-sway1.png" x="248" y="292" width="60" height="94" frameX="-13" frameY="-16" frameWidth="96" frameHeight="112"/>
    <SubTexture name="poppy-sway2.png" x="186" y="195" width="60" height="95" frameX="-16" frameY="-15" frameWidth="96" frameHeight="112"/>
    <SubTexture name="poppy-sway3.png" x="248" y="195" width="60" height="95" frameX="-20" frameY="-15" frameWidth="96" frameHeight="112"/>
    <SubTexture name="poppy-sway4.png" x="0" y="297" width="60" height="94" frameX="-23" frameY="-16" frameWidth="96" frameHeight="112"/>
    <SubTexture name="sign.png" x="216" y="0" width="96" height="96" frameX="-8" frameY="-14" frameWidth="112" frameHeight="112"/>
    <SubTexture name="toadstool.png" x="0" y="473" width="88" height="68" frameX="-4" frameY="-8" frameWidth="96" frameHeight="80"/>
</TextureAtlas>
