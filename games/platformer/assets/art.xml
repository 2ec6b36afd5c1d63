<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="art.png" width="1499" height="1364">
    <SubTexture name="big_air.png" x="857" y="501" width="138" height="164" frameX="-6" frameY="-12" frameWidth="176" frameHeight="176"/>
    <SubTexture name="big_cling_1.png" x="377" y="770" width="125" height="155" frameX="-7" frameY="-18" frameWidth="176" frameHeight="176"/>
    <SubTexture name="big_cling_2.png" x="631" y="770" width="121" height="155" frameX="-11" frameY="-18" frameWidth="176" frameHeight="176"/>
    <SubTexture name="big_crouch.png" x="877" y="986" width="159" height="93" frameX="-5" frameY="-83" frameWidth="176" frameHeight="176"/>
    <SubTexture name="big_dead.png" x="877" y="833" width="130" height="136" frameX="-16" frameY="-37" frameWidth="176" frameHeight="176"/>
    <SubTexture name="big_front.png" x="1391" y="684" width="95" height="160" frameX="-35" frameY="-16" frameWidth="176" frameHeight="176"/>
    <SubTexture name="big_stand.png" x="1129" y="684" width="129" height="162" frameX="-14" frameY="-14" frameWidth="176" frameHeight="176"/>
    <SubTexture name="big_walk_1.png" x="0" y="770" width="138" height="161" frameX="-11" frameY="-15" frameWidth="176" frameHeight="176"/>
    <SubTexture name="big_walk_2.png" x="857" y="667" width="134" height="164" frameX="-15" frameY="-12" frameWidth="176" frameHeight="176"/>
    <SubTexture name="boss_1.png" x="895" y="307" width="278" height="192" frameX="-16" frameY="-7" frameWidth="304" frameHeight="200"/>
    <SubTexture name="boss_2.png" x="1175" y="493" width="278" height="189" frameX="-10" frameY="-10" frameWidth="304" frameHeight="200"/>
    <SubTexture name="brick.png" x="100" y="1040" width="80" height="80"/>
    <SubTexture name="castle_buried.png" x="0" y="1041" width="80" height="80"/>
    <SubTexture name="castle_fossil.png" x="325" y="1279" width="12" height="33" frameX="-43" frameY="-1" frameWidth="80" frameHeight="80"/>
    <SubTexture name="castle_gentle_high.png" x="1199" y="965" width="80" height="84" frameX="0" frameY="0" frameWidth="80" frameHeight="136"/>
    <SubTexture name="castle_gentle_low.png" x="208" y="1037" width="80" height="82" frameX="0" frameY="-40" frameWidth="80" frameHeight="136"/>
    <SubTexture name="castle_hanging_scenery.png" x="490" y="1279" width="76" height="51" frameX="-2" frameY="0" frameWidth="80" frameHeight="80"/>
    <SubTexture name="castle_left.png" x="1199" y="1051" width="80" height="80"/>
    <SubTexture name="castle_middle.png" x="1381" y="1059" width="80" height="80"/>
    <SubTexture name="castle_right.png" x="1281" y="1062" width="80" height="80"/>
    <SubTexture name="castle_side.png" x="1483" y="1010" width="9" height="80" frameX="0" frameY="0" frameWidth="80" frameHeight="80"/>
    <SubTexture name="castle_single.png" x="750" y="1076" width="80" height="80"/>
    <SubTexture name="castle_slope.png" x="1391" y="846" width="80" height="122" frameX="0" frameY="0" frameWidth="80" frameHeight="136"/>
    <SubTexture name="castle_small_scenery_1.png" x="1271" y="1293" width="24" height="45" frameX="-28" frameY="-3" frameWidth="80" frameHeight="48"/>
    <SubTexture name="castle_small_scenery_2.png" x="397" y="1338" width="56" height="16" frameX="-12" frameY="-32" frameWidth="80" frameHeight="48"/>
    <SubTexture name="castle_stone.png" x="832" y="1081" width="80" height="80"/>
    <SubTexture name="castle_tall_scenery.png" x="895" y="0" width="104" height="305" frameX="-68" frameY="-7" frameWidth="240" frameHeight="312"/>
    <SubTexture name="castle_underside.png" x="1143" y="1340" width="80" height="9" frameX="0" frameY="-71" frameWidth="80" frameHeight="80"/>
    <SubTexture name="castle_wide_scenery_1.png" x="699" y="1245" width="98" height="61" frameX="-32" frameY="-11" frameWidth="160" frameHeight="72"/>
    <SubTexture name="castle_wide_scenery_2.png" x="83" y="1266" width="65" height="60" frameX="-44" frameY="-12" frameWidth="160" frameHeight="72"/>
    <SubTexture name="cave_buried.png" x="914" y="1081" width="80" height="80"/>
    <SubTexture name="cave_fossil.png" x="568" y="1331" width="26" height="26" frameX="-27" frameY="-27" frameWidth="80" frameHeight="80"/>
    <SubTexture name="cave_gentle_high.png" x="752" y="990" width="80" height="84" frameX="0" frameY="0" frameWidth="80" frameHeight="136"/>
    <SubTexture name="cave_gentle_low.png" x="164" y="1203" width="80" height="70" frameX="0" frameY="-40" frameWidth="80" frameHeight="136"/>
    <SubTexture name="cave_hanging_scenery.png" x="536" y="1201" width="74" height="76" frameX="-4" frameY="0" frameWidth="80" frameHeight="80"/>
    <SubTexture name="cave_left.png" x="996" y="1081" width="80" height="80"/>
    <SubTexture name="cave_middle.png" x="1078" y="1081" width="80" height="80"/>
    <SubTexture name="cave_right.png" x="608" y="1119" width="80" height="80"/>
    <SubTexture name="cave_side.png" x="1483" y="846" width="16" height="80" frameX="0" frameY="0" frameWidth="80" frameHeight="80"/>
    <SubTexture name="cave_single.png" x="290" y="1120" width="80" height="80"/>
    <SubTexture name="cave_slope.png" x="483" y="927" width="80" height="109" frameX="0" frameY="0" frameWidth="80" frameHeight="136"/>
    <SubTexture name="cave_small_scenery_1.png" x="83" y="1328" width="43" height="35" frameX="-19" frameY="-13" frameWidth="80" frameHeight="48"/>
    <SubTexture name="cave_small_scenery_2.png" x="0" y="1334" width="57" height="23" frameX="-12" frameY="-25" frameWidth="80" frameHeight="48"/>
    <SubTexture name="cave_stone.png" x="372" y="1120" width="80" height="80"/>
    <SubTexture name="cave_tall_scenery.png" x="1233" y="295" width="137" height="196" frameX="-55" frameY="-116" frameWidth="240" frameHeight="312"/>
    <SubTexture name="cave_underside.png" x="315" y="1338" width="80" height="16" frameX="0" frameY="-64" frameWidth="80" frameHeight="80"/>
    <SubTexture name="cave_wide_scenery_1.png" x="1096" y="1215" width="120" height="65" frameX="-24" frameY="-7" frameWidth="160" frameHeight="72"/>
    <SubTexture name="cave_wide_scenery_2.png" x="612" y="1240" width="85" height="64" frameX="-31" frameY="-8" frameWidth="160" frameHeight="72"/>
    <SubTexture name="coin.png" x="459" y="1202" width="60" height="64" frameX="-2" frameY="0" frameWidth="64" frameHeight="64"/>
    <SubTexture name="coin_block.png" x="454" y="1120" width="80" height="80"/>
    <SubTexture name="debris.png" x="846" y="1307" width="32" height="30" frameX="-2" frameY="-2" frameWidth="36" frameHeight="36"/>
    <SubTexture name="fire_air.png" x="997" y="501" width="138" height="164" frameX="-6" frameY="-12" frameWidth="176" frameHeight="176"/>
    <SubTexture name="fire_cling_1.png" x="504" y="770" width="125" height="155" frameX="-7" frameY="-18" frameWidth="176" frameHeight="176"/>
    <SubTexture name="fire_cling_2.png" x="754" y="833" width="121" height="155" frameX="-11" frameY="-18" frameWidth="176" frameHeight="176"/>
    <SubTexture name="fire_crouch.png" x="1038" y="986" width="159" height="93" frameX="-5" frameY="-83" frameWidth="176" frameHeight="176"/>
    <SubTexture name="fire_dead.png" x="1009" y="848" width="130" height="136" frameX="-16" frameY="-37" frameWidth="176" frameHeight="176"/>
    <SubTexture name="fire_front.png" x="280" y="770" width="95" height="160" frameX="-35" frameY="-16" frameWidth="176" frameHeight="176"/>
    <SubTexture name="fire_stand.png" x="1260" y="684" width="129" height="162" frameX="-14" frameY="-14" frameWidth="176" frameHeight="176"/>
    <SubTexture name="fire_walk_1.png" x="140" y="770" width="138" height="161" frameX="-11" frameY="-15" frameWidth="176" frameHeight="176"/>
    <SubTexture name="fire_walk_2.png" x="993" y="667" width="134" height="164" frameX="-15" frameY="-12" frameWidth="176" frameHeight="176"/>
    <SubTexture name="flag_1.png" x="1218" y="1226" width="95" height="65" frameX="0" frameY="-2" frameWidth="96" frameHeight="72"/>
    <SubTexture name="flag_2.png" x="936" y="1243" width="93" height="63" frameX="0" frameY="-5" frameWidth="96" frameHeight="72"/>
    <SubTexture name="flyer_1.png" x="0" y="1205" width="81" height="66" frameX="-4" frameY="-3" frameWidth="96" frameHeight="72"/>
    <SubTexture name="flyer_2.png" x="0" y="1273" width="81" height="59" frameX="-4" frameY="-10" frameWidth="96" frameHeight="72"/>
    <SubTexture name="flyer_flat.png" x="128" y="1334" width="89" height="29" frameX="0" frameY="-42" frameWidth="96" frameHeight="72"/>
    <SubTexture name="grassland_buried.png" x="182" y="1121" width="80" height="80"/>
    <SubTexture name="grassland_fossil.png" x="1031" y="1300" width="52" height="36" frameX="-14" frameY="-22" frameWidth="80" frameHeight="80"/>
    <SubTexture name="grassland_gentle_high.png" x="668" y="1033" width="80" height="84" frameX="0" frameY="0" frameWidth="80" frameHeight="136"/>
    <SubTexture name="grassland_gentle_low.png" x="936" y="1163" width="80" height="78" frameX="0" frameY="-40" frameWidth="80" frameHeight="136"/>
    <SubTexture name="grassland_hanging_scenery.png" x="568" y="1279" width="34" height="50" frameX="-22" frameY="0" frameWidth="80" frameHeight="80"/>
    <SubTexture name="grassland_left.png" x="82" y="1122" width="80" height="80"/>
    <SubTexture name="grassland_middle.png" x="0" y="1123" width="80" height="80"/>
    <SubTexture name="grassland_right.png" x="1160" y="1133" width="80" height="80"/>
    <SubTexture name="grassland_side.png" x="1483" y="928" width="12" height="80" frameX="0" frameY="0" frameWidth="80" frameHeight="80"/>
    <SubTexture name="grassland_single.png" x="1363" y="1141" width="80" height="80"/>
    <SubTexture name="grassland_slope.png" x="1141" y="848" width="80" height="115" frameX="0" frameY="0" frameWidth="80" frameHeight="136"/>
    <SubTexture name="grassland_small_scenery_1.png" x="1387" y="1290" width="60" height="46" frameX="-12" frameY="-2" frameWidth="80" frameHeight="48"/>
    <SubTexture name="grassland_small_scenery_2.png" x="490" y="1332" width="52" height="32" frameX="-12" frameY="-16" frameWidth="80" frameHeight="48"/>
    <SubTexture name="grassland_stone.png" x="1242" y="1144" width="80" height="80"/>
    <SubTexture name="grassland_tall_scenery.png" x="1001" y="0" width="230" height="303" frameX="-5" frameY="-9" frameWidth="240" frameHeight="312"/>
    <SubTexture name="grassland_underside.png" x="1387" y="1338" width="80" height="12" frameX="0" frameY="-68" frameWidth="80" frameHeight="80"/>
    <SubTexture name="grassland_wide_scenery_1.png" x="1324" y="1223" width="147" height="65" frameX="-7" frameY="-7" frameWidth="160" frameHeight="72"/>
    <SubTexture name="grassland_wide_scenery_2.png" x="344" y="1278" width="144" height="58" frameX="-8" frameY="-14" frameWidth="160" frameHeight="72"/>
    <SubTexture name="hud_clock.png" x="1449" y="1290" width="46" height="46" frameX="-3" frameY="-3" frameWidth="52" frameHeight="52"/>
    <SubTexture name="hud_life.png" x="1139" y="1282" width="48" height="49" frameX="-2" frameY="-1" frameWidth="52" frameHeight="52"/>
    <SubTexture name="hud_pip.png" x="882" y="1245" width="50" height="50" frameX="-1" frameY="-1" frameWidth="52" frameHeight="52"/>
    <SubTexture name="hud_pip_lost.png" x="1087" y="1282" width="50" height="50" frameX="-1" frameY="-1" frameWidth="52" frameHeight="52"/>
    <SubTexture name="ledge.png" x="928" y="1308" width="80" height="35" frameX="0" frameY="0" frameWidth="80" frameHeight="80"/>
    <SubTexture name="logo_back.png" x="0" y="0" width="893" height="408" frameX="-14" frameY="-19" frameWidth="944" frameHeight="440"/>
    <SubTexture name="logo_cub.png" x="1233" y="0" width="248" height="293" frameX="-29" frameY="-19" frameWidth="304" frameHeight="320"/>
    <SubTexture name="logo_face.png" x="0" y="410" width="855" height="358" frameX="-35" frameY="-37" frameWidth="944" frameHeight="440"/>
    <SubTexture name="mushroom.png" x="1018" y="1163" width="76" height="77" frameX="-2" frameY="-3" frameWidth="80" frameHeight="80"/>
    <SubTexture name="pipe_arrow.png" x="1031" y="1242" width="54" height="56" frameX="-5" frameY="-4" frameWidth="64" frameHeight="64"/>
    <SubTexture name="pipe_body.png" x="452" y="1038" width="154" height="80" frameX="-3" frameY="0" frameWidth="160" frameHeight="80"/>
    <SubTexture name="pipe_mouth.png" x="290" y="1038" width="160" height="80"/>
    <SubTexture name="plant_1.png" x="1223" y="848" width="60" height="114" frameX="-2" frameY="-2" frameWidth="64" frameHeight="116"/>
    <SubTexture name="plant_2.png" x="1285" y="848" width="62" height="111" frameX="-1" frameY="-5" frameWidth="64" frameHeight="116"/>
    <SubTexture name="platform.png" x="604" y="1308" width="240" height="39" frameX="0" frameY="0" frameWidth="240" frameHeight="40"/>
    <SubTexture name="pole.png" x="1297" y="1293" width="14" height="16" frameX="-1" frameY="0" frameWidth="16" frameHeight="16"/>
    <SubTexture name="pole_foot.png" x="1085" y="1334" width="56" height="23" frameX="-4" frameY="-1" frameWidth="64" frameHeight="24"/>
    <SubTexture name="pole_top.png" x="882" y="1297" width="44" height="42" frameX="-2" frameY="-1" frameWidth="48" frameHeight="48"/>
    <SubTexture name="power_block.png" x="690" y="1158" width="80" height="80"/>
    <SubTexture name="shell.png" x="1315" y="1290" width="70" height="48" frameX="-13" frameY="-16" frameWidth="96" frameHeight="64"/>
    <SubTexture name="slime_1.png" x="83" y="1204" width="76" height="60" frameX="-10" frameY="-4" frameWidth="96" frameHeight="64"/>
    <SubTexture name="slime_2.png" x="240" y="1279" width="83" height="53" frameX="-7" frameY="-11" frameWidth="96" frameHeight="64"/>
    <SubTexture name="slime_flat.png" x="219" y="1334" width="94" height="23" frameX="-1" frameY="-41" frameWidth="96" frameHeight="64"/>
    <SubTexture name="small_air.png" x="377" y="927" width="104" height="109" frameX="-22" frameY="-11" frameWidth="160" frameHeight="120"/>
    <SubTexture name="small_cling_1.png" x="280" y="932" width="94" height="103" frameX="-26" frameY="-17" frameWidth="160" frameHeight="120"/>
    <SubTexture name="small_cling_2.png" x="1285" y="961" width="94" height="99" frameX="-26" frameY="-17" frameWidth="160" frameHeight="120"/>
    <SubTexture name="small_crouch.png" x="344" y="1202" width="113" height="74" frameX="-20" frameY="-46" frameWidth="160" frameHeight="120"/>
    <SubTexture name="small_dead.png" x="1381" y="970" width="100" height="87" frameX="-28" frameY="-32" frameWidth="160" frameHeight="120"/>
    <SubTexture name="small_front.png" x="668" y="927" width="82" height="104" frameX="-33" frameY="-16" frameWidth="160" frameHeight="120"/>
    <SubTexture name="small_stand.png" x="0" y="933" width="98" height="106" frameX="-28" frameY="-14" frameWidth="160" frameHeight="120"/>
    <SubTexture name="small_walk_1.png" x="100" y="933" width="106" height="105" frameX="-25" frameY="-15" frameWidth="160" frameHeight="120"/>
    <SubTexture name="small_walk_2.png" x="565" y="927" width="101" height="108" frameX="-29" frameY="-12" frameWidth="160" frameHeight="120"/>
    <SubTexture name="snail_1.png" x="799" y="1245" width="81" height="60" frameX="-8" frameY="-4" frameWidth="96" frameHeight="64"/>
    <SubTexture name="snail_2.png" x="150" y="1275" width="88" height="57" frameX="-6" frameY="-7" frameWidth="96" frameHeight="64"/>
    <SubTexture name="spent_block.png" x="772" y="1163" width="80" height="80"/>
    <SubTexture name="spikes.png" x="1189" y="1293" width="80" height="45" frameX="0" frameY="-35" frameWidth="80" frameHeight="80"/>
    <SubTexture name="star.png" x="264" y="1202" width="78" height="75" frameX="-1" frameY="-4" frameWidth="80" frameHeight="80"/>
    <SubTexture name="star_block.png" x="854" y="1163" width="80" height="80"/>
    <SubTexture name="torch_1.png" x="208" y="933" width="36" height="85" frameX="-22" frameY="0" frameWidth="80" frameHeight="96"/>
    <SubTexture name="torch_2.png" x="834" y="990" width="38" height="81" frameX="-21" frameY="-4" frameWidth="80" frameHeight="96"/>
</TextureAtlas>
