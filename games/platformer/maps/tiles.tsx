<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Coyote Run" tilewidth="50" tileheight="50" tilecount="33" columns="11">
 <image source="tiles.png" width="550" height="150"/>
 <tile id="0" type="ground"/>
 <tile id="1" type="ground"/>
 <tile id="2" type="slope_up"/>
 <tile id="3" type="slope_down"/>
 <tile id="4" type="slope_up_low"/>
 <tile id="5" type="slope_up_high"/>
 <tile id="6" type="slope_down_high"/>
 <tile id="7" type="slope_down_low"/>
 <tile id="8" type="stone"/>
 <tile id="9" type="one_way"/>
 <tile id="10" type="brick"/>
 <tile id="11" type="pipe"/>
 <tile id="12" type="pipe"/>
 <tile id="13" type="warp_pipe"/>
 <tile id="14" type="warp_pipe"/>
 <tile id="15" type="coin_block"/>
 <tile id="16" type="power_block"/>
 <tile id="17" type="star_block"/>
 <tile id="18" type="spikes"/>
 <tile id="19" type="lava"/>
 <tile id="20" type="coin"/>
 <tile id="21" type="torch"/>
 <tile id="22" type="pipe"/>
 <tile id="23" type="pipe"/>
 <tile id="24" type="start"/>
 <tile id="25" type="flag"/>
 <tile id="26" type="slime"/>
 <tile id="27" type="snail"/>
 <tile id="28" type="flyer"/>
 <tile id="29" type="plant"/>
 <tile id="30" type="boss"/>
 <tile id="31" type="ferry"/>
 <tile id="32" type="lift"/>
</tileset>
