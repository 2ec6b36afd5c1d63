<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="pondlife.png" width="252" height="362">
    <SubTexture name="frog1.png" x="0" y="202" width="104" height="71" frameX="-4" frameY="-16" frameWidth="112" frameHeight="88"/>
    <SubTexture name="frog2.png" x="0" y="275" width="104" height="71" frameX="-4" frameY="-16" frameWidth="112" frameHeight="88"/>
    <SubTexture name="frog3.png" x="106" y="291" width="104" height="71" frameX="-4" frameY="-16" frameWidth="112" frameHeight="88"/>
    <SubTexture name="lantern.png" x="0" y="0" width="72" height="104" frameX="-4" frameY="-5" frameWidth="80" frameHeight="112"/>
    <SubTexture name="moonflower-open1.png" x="212" y="281" width="40" height="65" frameX="-28" frameY="-45" frameWidth="96" frameHeight="112"/>
    <SubTexture name="moonflower-open2.png" x="208" y="98" width="43" height="86" frameX="-26" frameY="-24" frameWidth="96" frameHeight="112"/>
    <SubTexture name="moonflower-open3.png" x="198" y="195" width="49" height="84" frameX="-23" frameY="-26" frameWidth="96" frameHeight="112"/>
    <SubTexture name="moonflower-open4.png" x="74" y="0" width="70" height="102" frameX="-13" frameY="-8" frameWidth="96" frameHeight="112"/>
    <SubTexture name="moonflower-sway1.png" x="0" y="106" width="60" height="94" frameX="-13" frameY="-16" frameWidth="96" frameHeight="112"/>
    <SubTexture name="moonflower-sway2.png" x="146" y="98" width="60" height="95" frameX="-16" frameY="-15" frameWidth="96" frameHeight="112"/>
    <SubTexture name="moonflower-sway3.png" x="74" y="104" width="60" height="95" frameX="-20" frameY="-15" frameWidth="96" frameHeight="112"/>
    <SubTexture name="moonflower-sway4.png" x="136" y="195" width="60" height="94" frameX="-23" frameY="-16" frameWidth="96" frameHeight="112"/>
    <SubTexture name="sign.png" x="146" y="0" width="96" height="96" frameX="-8" frameY="-14" frameWidth="112" frameHeight="112"/>
</TextureAtlas>
