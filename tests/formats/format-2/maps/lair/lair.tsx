<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="lair" tilewidth="192" tileheight="192" tilecount="141" columns="8">
 <image source="lair.png" width="1536" height="3456" />
 <tile id="0" type="floor" />
 <tile id="1" type="floor" />
 <tile id="2" type="floor" />
 <tile id="3" type="floor" />
 <tile id="4" type="floor" />
 <tile id="5" type="floor" />
 <tile id="6" type="floor" />
 <tile id="7" type="floor" />
 <tile id="8" type="floor" probability="0.000001" />
 <tile id="9" type="floor" probability="0.000001" />
 <tile id="10" type="floor" probability="0.000001" />
 <tile id="11" type="floor" probability="0.000001" />
 <tile id="12" type="floor" probability="0.000001" />
 <tile id="13" type="floor" probability="0.000001" />
 <tile id="14" type="floor" probability="0.000001" />
 <tile id="15" type="floor" probability="0.000001" />
 <tile id="16" type="floor" probability="0.000001" />
 <tile id="17" type="floor" probability="0.000001" />
 <tile id="18" type="floor" probability="0.000001" />
 <tile id="19" type="floor" probability="0.000001" />
 <tile id="20" type="lava" />
 <tile id="21" type="lava" />
 <tile id="22" type="lava" />
 <tile id="23" type="lava" />
 <tile id="24" type="difficult" />
 <tile id="25" type="difficult" />
 <tile id="26" type="difficult" />
 <tile id="27" type="difficult" />
 <tile id="28" type="deadly" />
 <tile id="29" type="deadly" />
 <tile id="30" type="barrier" />
 <tile id="31" type="barrier" />
 <tile id="32" type="rock" />
 <tile id="33" type="rock" />
 <tile id="34" type="rock" />
 <tile id="35" type="rock" />
 <tile id="36" type="rock" />
 <tile id="37" type="rock" />
 <tile id="38" type="rock" />
 <tile id="39" type="rock" />
 <tile id="40" type="rock" />
 <tile id="41" type="rock" />
 <tile id="42" type="rock" />
 <tile id="43" type="rock" />
 <tile id="44" type="rock" />
 <tile id="45" type="rock" />
 <tile id="46" type="rock" />
 <tile id="47" type="rock" probability="0.000001" />
 <tile id="48" type="wall">
  <properties>
   <property name="sides" type="string" value="north" />
  </properties>
 </tile>
 <tile id="49" type="wall">
  <properties>
   <property name="sides" type="string" value="east" />
  </properties>
 </tile>
 <tile id="50" type="wall">
  <properties>
   <property name="sides" type="string" value="north, east" />
  </properties>
 </tile>
 <tile id="51" type="wall">
  <properties>
   <property name="sides" type="string" value="south" />
  </properties>
 </tile>
 <tile id="52" type="wall">
  <properties>
   <property name="sides" type="string" value="north, south" />
  </properties>
 </tile>
 <tile id="53" type="wall">
  <properties>
   <property name="sides" type="string" value="east, south" />
  </properties>
 </tile>
 <tile id="54" type="wall">
  <properties>
   <property name="sides" type="string" value="north, east, south" />
  </properties>
 </tile>
 <tile id="55" type="wall">
  <properties>
   <property name="sides" type="string" value="west" />
  </properties>
 </tile>
 <tile id="56" type="wall">
  <properties>
   <property name="sides" type="string" value="north, west" />
  </properties>
 </tile>
 <tile id="57" type="wall">
  <properties>
   <property name="sides" type="string" value="east, west" />
  </properties>
 </tile>
 <tile id="58" type="wall">
  <properties>
   <property name="sides" type="string" value="north, east, west" />
  </properties>
 </tile>
 <tile id="59" type="wall">
  <properties>
   <property name="sides" type="string" value="south, west" />
  </properties>
 </tile>
 <tile id="60" type="wall">
  <properties>
   <property name="sides" type="string" value="north, south, west" />
  </properties>
 </tile>
 <tile id="61" type="wall">
  <properties>
   <property name="sides" type="string" value="east, south, west" />
  </properties>
 </tile>
 <tile id="62" type="wall">
  <properties>
   <property name="sides" type="string" value="north, east, south, west" />
  </properties>
 </tile>
 <tile id="63" type="wall">
  <properties>
   <property name="sides" type="string" value="north" />
  </properties>
 </tile>
 <tile id="64" type="wall">
  <properties>
   <property name="sides" type="string" value="east" />
  </properties>
 </tile>
 <tile id="65" type="wall">
  <properties>
   <property name="sides" type="string" value="north, east" />
  </properties>
 </tile>
 <tile id="66" type="wall">
  <properties>
   <property name="sides" type="string" value="south" />
  </properties>
 </tile>
 <tile id="67" type="wall">
  <properties>
   <property name="sides" type="string" value="north, south" />
  </properties>
 </tile>
 <tile id="68" type="wall">
  <properties>
   <property name="sides" type="string" value="east, south" />
  </properties>
 </tile>
 <tile id="69" type="wall">
  <properties>
   <property name="sides" type="string" value="north, east, south" />
  </properties>
 </tile>
 <tile id="70" type="wall">
  <properties>
   <property name="sides" type="string" value="west" />
  </properties>
 </tile>
 <tile id="71" type="wall">
  <properties>
   <property name="sides" type="string" value="north, west" />
  </properties>
 </tile>
 <tile id="72" type="wall">
  <properties>
   <property name="sides" type="string" value="east, west" />
  </properties>
 </tile>
 <tile id="73" type="wall">
  <properties>
   <property name="sides" type="string" value="north, east, west" />
  </properties>
 </tile>
 <tile id="74" type="wall">
  <properties>
   <property name="sides" type="string" value="south, west" />
  </properties>
 </tile>
 <tile id="75" type="wall">
  <properties>
   <property name="sides" type="string" value="north, south, west" />
  </properties>
 </tile>
 <tile id="76" type="wall">
  <properties>
   <property name="sides" type="string" value="east, south, west" />
  </properties>
 </tile>
 <tile id="77" type="wall">
  <properties>
   <property name="sides" type="string" value="north, east, south, west" />
  </properties>
 </tile>
 <tile id="78" type="blind">
  <properties>
   <property name="sides" type="string" value="north" />
  </properties>
 </tile>
 <tile id="79" type="blind">
  <properties>
   <property name="sides" type="string" value="east" />
  </properties>
 </tile>
 <tile id="80" type="blind">
  <properties>
   <property name="sides" type="string" value="south" />
  </properties>
 </tile>
 <tile id="81" type="blind">
  <properties>
   <property name="sides" type="string" value="west" />
  </properties>
 </tile>
 <tile id="82" type="door">
  <properties>
   <property name="sides" type="string" value="north" />
   <property name="lock" type="string" value="none" />
  </properties>
 </tile>
 <tile id="83" type="door">
  <properties>
   <property name="sides" type="string" value="east" />
   <property name="lock" type="string" value="none" />
  </properties>
 </tile>
 <tile id="84" type="door">
  <properties>
   <property name="sides" type="string" value="south" />
   <property name="lock" type="string" value="none" />
  </properties>
 </tile>
 <tile id="85" type="door">
  <properties>
   <property name="sides" type="string" value="west" />
   <property name="lock" type="string" value="none" />
  </properties>
 </tile>
 <tile id="86" type="door">
  <properties>
   <property name="sides" type="string" value="north" />
   <property name="lock" type="string" value="locked" />
  </properties>
 </tile>
 <tile id="87" type="door">
  <properties>
   <property name="sides" type="string" value="east" />
   <property name="lock" type="string" value="locked" />
  </properties>
 </tile>
 <tile id="88" type="door">
  <properties>
   <property name="sides" type="string" value="south" />
   <property name="lock" type="string" value="locked" />
  </properties>
 </tile>
 <tile id="89" type="door">
  <properties>
   <property name="sides" type="string" value="west" />
   <property name="lock" type="string" value="locked" />
  </properties>
 </tile>
 <tile id="90" type="door">
  <properties>
   <property name="sides" type="string" value="north" />
   <property name="lock" type="string" value="magic" />
  </properties>
 </tile>
 <tile id="91" type="door">
  <properties>
   <property name="sides" type="string" value="east" />
   <property name="lock" type="string" value="magic" />
  </properties>
 </tile>
 <tile id="92" type="door">
  <properties>
   <property name="sides" type="string" value="south" />
   <property name="lock" type="string" value="magic" />
  </properties>
 </tile>
 <tile id="93" type="door">
  <properties>
   <property name="sides" type="string" value="west" />
   <property name="lock" type="string" value="magic" />
  </properties>
 </tile>
 <tile id="94" type="start" />
 <tile id="95" type="gate">
  <properties>
   <property name="open" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="96" type="gate">
  <properties>
   <property name="open" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="97" type="shrine">
  <properties>
   <property name="open" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="98" type="shrine">
  <properties>
   <property name="open" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="99" type="search" />
 <tile id="100" type="chest" />
 <tile id="101" type="shadow">
  <properties>
   <property name="heroes" type="int" value="2" />
  </properties>
 </tile>
 <tile id="102" type="shadow">
  <properties>
   <property name="heroes" type="int" value="4" />
  </properties>
 </tile>
 <tile id="103" type="waypoint">
  <properties>
   <property name="label" type="string" value="1" />
  </properties>
 </tile>
 <tile id="104" type="waypoint">
  <properties>
   <property name="label" type="string" value="2" />
  </properties>
 </tile>
 <tile id="105" type="waypoint">
  <properties>
   <property name="label" type="string" value="3" />
  </properties>
 </tile>
 <tile id="106" type="waypoint">
  <properties>
   <property name="label" type="string" value="4" />
  </properties>
 </tile>
 <tile id="107" type="waypoint">
  <properties>
   <property name="label" type="string" value="5" />
  </properties>
 </tile>
 <tile id="108" type="waypoint">
  <properties>
   <property name="label" type="string" value="X" />
  </properties>
 </tile>
 <tile id="109" type="waypoint" />
 <tile id="110" type="story event">
  <properties>
   <property name="label" type="string" value="1" />
  </properties>
 </tile>
 <tile id="111" type="story event">
  <properties>
   <property name="label" type="string" value="2" />
  </properties>
 </tile>
 <tile id="112" type="story event">
  <properties>
   <property name="label" type="string" value="3" />
  </properties>
 </tile>
 <tile id="113" type="story event" />
 <tile id="114" type="location">
  <properties>
   <property name="label" type="string" value="A" />
  </properties>
 </tile>
 <tile id="115" type="location">
  <properties>
   <property name="label" type="string" value="B" />
  </properties>
 </tile>
 <tile id="116" type="location">
  <properties>
   <property name="label" type="string" value="C" />
  </properties>
 </tile>
 <tile id="117" type="location">
  <properties>
   <property name="label" type="string" value="D" />
  </properties>
 </tile>
 <tile id="118" type="location">
  <properties>
   <property name="label" type="string" value="E" />
  </properties>
 </tile>
 <tile id="119" type="location">
  <properties>
   <property name="label" type="string" value="F" />
  </properties>
 </tile>
 <tile id="120" type="location" />
 <tile id="121" type="post">
  <properties>
   <property name="label" type="string" value="1" />
  </properties>
 </tile>
 <tile id="122" type="post">
  <properties>
   <property name="label" type="string" value="2" />
  </properties>
 </tile>
 <tile id="123" type="post">
  <properties>
   <property name="label" type="string" value="3" />
  </properties>
 </tile>
 <tile id="124" type="post">
  <properties>
   <property name="label" type="string" value="4" />
  </properties>
 </tile>
 <tile id="125" type="post" />
 <tile id="126" type="scenery" />
 <tile id="127" type="scenery" />
 <tile id="128" type="scenery" />
 <tile id="129" type="scenery" />
 <tile id="130" type="scenery" />
 <tile id="131" type="scenery" />
 <tile id="132" type="scenery" />
 <tile id="133" type="scenery" />
 <tile id="134" type="scenery" />
 <tile id="135" type="scenery" />
 <tile id="136" type="scenery" />
 <tile id="137" type="scenery" />
 <tile id="138" type="scenery" />
 <tile id="139" type="scenery" />
 <tile id="140" type="scenery" />
 <wangsets>
  <wangset name="Rock" type="edge" tile="-1">
   <wangcolor name="Rock" color="#b996ff" tile="32" probability="1" />
   <wangcolor name="Floor" color="#62c6f2" tile="0" probability="1" />
   <wangtile tileid="0" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="1" wangid="2,0,2,0,2,0,0,0" />
   <wangtile tileid="2" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="3" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="4" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="5" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="6" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="7" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="8" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="9" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="10" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="11" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="12" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="13" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="14" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="15" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="16" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="17" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="18" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="19" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="32" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="33" wangid="2,0,1,0,1,0,1,0" />
   <wangtile tileid="34" wangid="1,0,2,0,1,0,1,0" />
   <wangtile tileid="35" wangid="2,0,2,0,1,0,1,0" />
   <wangtile tileid="36" wangid="1,0,1,0,2,0,1,0" />
   <wangtile tileid="37" wangid="2,0,1,0,2,0,1,0" />
   <wangtile tileid="38" wangid="1,0,2,0,2,0,1,0" />
   <wangtile tileid="39" wangid="2,0,2,0,2,0,1,0" />
   <wangtile tileid="40" wangid="1,0,1,0,1,0,2,0" />
   <wangtile tileid="41" wangid="2,0,1,0,1,0,2,0" />
   <wangtile tileid="42" wangid="1,0,2,0,1,0,2,0" />
   <wangtile tileid="43" wangid="2,0,2,0,1,0,2,0" />
   <wangtile tileid="44" wangid="1,0,1,0,2,0,2,0" />
   <wangtile tileid="45" wangid="2,0,1,0,2,0,2,0" />
   <wangtile tileid="46" wangid="1,0,2,0,2,0,2,0" />
   <wangtile tileid="47" wangid="2,0,2,0,2,0,2,0" />
  </wangset>
  <wangset name="Walls" type="edge" tile="-1">
   <wangcolor name="Wall" color="#f0c36a" tile="62" probability="1" />
   <wangtile tileid="48" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="49" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="50" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="51" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="52" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="53" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="54" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="55" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="56" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="57" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="58" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="59" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="60" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="61" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="62" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Crags" type="edge" tile="-1">
   <wangcolor name="Crag" color="#ff7a45" tile="77" probability="1" />
   <wangtile tileid="63" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="64" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="65" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="66" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="67" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="68" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="69" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="70" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="71" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="72" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="73" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="74" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="75" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="76" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="77" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
