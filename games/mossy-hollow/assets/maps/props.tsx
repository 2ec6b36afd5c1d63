<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="64" tileheight="62" tilecount="9" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="../art/oak.aseprite" width="44" height="52"/>
 </tile>
 <tile id="1">
  <image source="../art/maple.aseprite" width="44" height="52"/>
 </tile>
 <tile id="2">
  <image source="../art/pine.aseprite" width="36" height="52"/>
 </tile>
 <tile id="3" type="house">
  <image source="../art/red-house.aseprite" width="64" height="62"/>
 </tile>
 <tile id="4" type="house">
  <image source="../art/blue-house.aseprite" width="64" height="62"/>
 </tile>
 <tile id="5" type="house">
  <image source="../art/gold-house.aseprite" width="64" height="62"/>
 </tile>
 <tile id="6">
  <image source="../art/bush.aseprite" width="22" height="20"/>
 </tile>
 <tile id="7">
  <image source="../art/rock.aseprite" width="20" height="18"/>
 </tile>
 <tile id="8" type="glow">
  <image source="../art/caps.aseprite" width="20" height="20"/>
 </tile>
</tileset>
