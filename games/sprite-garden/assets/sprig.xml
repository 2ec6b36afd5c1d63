<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="sprig.png" width="556" height="441">
    <SubTexture name="blink.png" x="271" y="119" width="92" height="110" frameX="-18" frameY="-48" frameWidth="128" frameHeight="160"/>
    <SubTexture name="doze1.png" x="88" y="127" width="98" height="107" frameX="-14" frameY="-51" frameWidth="128" frameHeight="160"/>
    <SubTexture name="doze2.png" x="98" y="339" width="102" height="102" frameX="-12" frameY="-56" frameWidth="128" frameHeight="160"/>
    <SubTexture name="hop1.png" x="412" y="341" width="108" height="86" frameX="-10" frameY="-72" frameWidth="128" frameHeight="160"/>
    <SubTexture name="hop2.png" x="0" y="0" width="86" height="130" frameX="-21" frameY="-14" frameWidth="128" frameHeight="160"/>
    <SubTexture name="hop3.png" x="460" y="0" width="96" height="116" frameX="-11" frameY="-4" frameWidth="128" frameHeight="160"/>
    <SubTexture name="hop4.png" x="202" y="339" width="100" height="100" frameX="-19" frameY="-12" frameWidth="128" frameHeight="160"/>
    <SubTexture name="hop5.png" x="366" y="0" width="92" height="117" frameX="-20" frameY="-23" frameWidth="128" frameHeight="160"/>
    <SubTexture name="hop6.png" x="304" y="341" width="106" height="88" frameX="-11" frameY="-70" frameWidth="128" frameHeight="160"/>
    <SubTexture name="idle1.png" x="365" y="119" width="92" height="110" frameX="-18" frameY="-48" frameWidth="128" frameHeight="160"/>
    <SubTexture name="idle2.png" x="188" y="231" width="94" height="106" frameX="-17" frameY="-52" frameWidth="128" frameHeight="160"/>
    <SubTexture name="idle3.png" x="381" y="236" width="94" height="103" frameX="-17" frameY="-55" frameWidth="128" frameHeight="160"/>
    <SubTexture name="walk1.png" x="0" y="236" width="96" height="104" frameX="-17" frameY="-54" frameWidth="128" frameHeight="160"/>
    <SubTexture name="walk2.png" x="460" y="118" width="91" height="116" frameX="-21" frameY="-42" frameWidth="128" frameHeight="160"/>
    <SubTexture name="walk3.png" x="180" y="0" width="89" height="124" frameX="-22" frameY="-34" frameWidth="128" frameHeight="160"/>
    <SubTexture name="walk4.png" x="284" y="231" width="95" height="105" frameX="-18" frameY="-53" frameWidth="128" frameHeight="160"/>
    <SubTexture name="walk5.png" x="271" y="0" width="93" height="117" frameX="-18" frameY="-41" frameWidth="128" frameHeight="160"/>
    <SubTexture name="walk6.png" x="88" y="0" width="90" height="125" frameX="-19" frameY="-33" frameWidth="128" frameHeight="160"/>
</TextureAtlas>
