<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Ledgehop" tilewidth="32" tileheight="32" tilecount="72" columns="8">
 <properties>
  <property name="ledgehop" type="int" value="3"/>
 </properties>
 <image source="ledgehop.png" width="256" height="288"/>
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
 <tile id="21" type="slope facing=right"/>
 <tile id="22" type="slope facing=left"/>
 <tile id="23" type="ladder"/>
 <tile id="24" type="water"/>
 <tile id="25" type="ice"/>
 <tile id="26" type="brick"/>
 <tile id="27" type="belt"/>
 <tile id="28" type="bomb"/>
 <tile id="29" type="box"/>
 <tile id="30" type="bumper"/>
 <tile id="31" type="chain"/>
 <tile id="32" type="crate"/>
 <tile id="33" type="crumble"/>
 <tile id="34" type="door"/>
 <tile id="35" type="fan"/>
 <tile id="36" type="feather"/>
 <tile id="37" type="fish"/>
 <tile id="38" type="gate"/>
 <tile id="39" type="gem"/>
 <tile id="40" type="ghost"/>
 <tile id="41" type="heart"/>
 <tile id="42" type="hook"/>
 <tile id="43" type="key"/>
 <tile id="44" type="lever"/>
 <tile id="45" type="lift"/>
 <tile id="46" type="lock"/>
 <tile id="47" type="mount"/>
 <tile id="48" type="pebble"/>
 <tile id="49" type="plate"/>
 <tile id="50" type="sign"/>
 <tile id="51" type="thrower"/>
 <tile id="52" type="tongue"/>
 <tile id="53" type="false_wall"/>
 <tile id="54" type="grip"/>
 <tile id="55" type="leaper"/>
 <tile id="56" type="darter"/>
 <tile id="57" type="icicle"/>
 <tile id="58" type="sledder"/>
 <tile id="59" type="avalanche"/>
 <tile id="60" type="tusker"/>
 <tile id="61" type="whiskers"/>
 <tile id="62" type="lilypad"/>
 <tile id="63" type="geode"/>
 <tile id="64" type="yeti"/>
</tileset>
