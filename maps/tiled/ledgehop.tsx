<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Ledgehop" tilewidth="32" tileheight="32" tilecount="24" columns="8">
 <image source="ledgehop.png" width="256" height="96"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="platform"/>
 <tile id="2" type="spike"/>
 <tile id="3" type="spring"/>
 <tile id="4" type="coin"/>
 <tile id="5" type="checkpoint"/>
 <tile id="6" type="goal"/>
 <tile id="7" type="player"/>
 <tile id="8" type="boss"/>
 <tile id="9" type="bouncer"/>
 <tile id="10" type="charger"/>
 <tile id="11" type="cog"/>
 <tile id="12" type="crawler"/>
 <tile id="13" type="crusher"/>
 <tile id="14" type="flyer"/>
 <tile id="15" type="hopper"/>
 <tile id="16" type="shell"/>
 <tile id="17" type="shot"/>
 <tile id="18" type="spiny"/>
 <tile id="19" type="turret"/>
 <tile id="20" type="walker"/>
</tileset>
