<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="vanguard" tilewidth="192" tileheight="192" tilecount="64" columns="8">
 <image source="vanguard.png" width="1536" height="1536" />
 <tile id="0" type="ruin" />
 <tile id="1" type="ruin" />
 <tile id="2" type="ruin" />
 <tile id="3" type="ruin" />
 <tile id="4" type="ruin" />
 <tile id="5" type="ruin" />
 <tile id="6" type="ruin" />
 <tile id="7" type="ruin" />
 <tile id="8" type="ruin" />
 <tile id="9" type="ruin" />
 <tile id="10" type="ruin" />
 <tile id="11" type="ruin" />
 <tile id="12" type="ruin" />
 <tile id="13" type="ruin" />
 <tile id="14" type="ruin" />
 <tile id="15" type="ruin" />
 <tile id="16" type="ruin" />
 <tile id="17" type="ruin" />
 <tile id="18" type="ruin" />
 <tile id="19" type="ruin" />
 <tile id="20" type="ruin" />
 <tile id="21" type="ruin" />
 <tile id="22" type="ruin" />
 <tile id="23" type="ruin" />
 <tile id="24" type="rubble" probability="0.000001" />
 <tile id="25" type="rubble" probability="0.000001" />
 <tile id="26" type="rubble" probability="0.000001" />
 <tile id="27" type="rubble" probability="0.000001" />
 <tile id="28" type="rubble" probability="0.000001" />
 <tile id="29" type="rubble" probability="0.000001" />
 <tile id="30" type="rubble" probability="0.000001" />
 <tile id="31" type="rubble" probability="0.000001" />
 <tile id="32" type="lane" probability="0.000001" />
 <tile id="33" type="lane" />
 <tile id="34" type="lane" />
 <tile id="35" type="lane" />
 <tile id="36" type="lane" />
 <tile id="37" type="lane" />
 <tile id="38" type="lane" />
 <tile id="39" type="lane" />
 <tile id="40" type="lane" />
 <tile id="41" type="lane" />
 <tile id="42" type="lane" />
 <tile id="43" type="lane" />
 <tile id="44" type="lane" />
 <tile id="45" type="lane" />
 <tile id="46" type="lane" />
 <tile id="47" type="lane" />
 <tile id="48" type="lane" />
 <tile id="49" type="lane" />
 <tile id="50" type="lane" />
 <tile id="51" type="lane" />
 <tile id="52" type="lane" />
 <tile id="53" type="lane" />
 <tile id="54" type="church" />
 <tile id="55" type="church" />
 <tile id="56" type="spawn">
  <properties>
   <property name="number" type="int" value="1" />
  </properties>
 </tile>
 <tile id="57" type="spawn">
  <properties>
   <property name="number" type="int" value="2" />
  </properties>
 </tile>
 <tile id="58" type="spawn">
  <properties>
   <property name="number" type="int" value="3" />
  </properties>
 </tile>
 <tile id="59" type="spawn">
  <properties>
   <property name="number" type="int" value="4" />
  </properties>
 </tile>
 <tile id="60" type="lane" />
 <tile id="61" type="lane" />
 <tile id="62" type="church" />
 <tile id="63" type="church" />
 <wangsets>
  <wangset name="Lanes" type="edge" tile="-1">
   <wangcolor name="Lane" color="#ff7a45" tile="42" probability="1" />
   <wangcolor name="Ruin" color="#62c6f2" tile="0" probability="1" />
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
   <wangtile tileid="20" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="21" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="22" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="23" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="24" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="25" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="26" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="27" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="28" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="29" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="30" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="31" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="32" wangid="2,0,2,0,2,0,2,0" />
   <wangtile tileid="33" wangid="1,0,2,0,2,0,2,0" />
   <wangtile tileid="34" wangid="2,0,1,0,2,0,2,0" />
   <wangtile tileid="35" wangid="1,0,1,0,2,0,2,0" />
   <wangtile tileid="36" wangid="2,0,2,0,1,0,2,0" />
   <wangtile tileid="37" wangid="1,0,2,0,1,0,2,0" />
   <wangtile tileid="38" wangid="2,0,1,0,1,0,2,0" />
   <wangtile tileid="39" wangid="1,0,1,0,1,0,2,0" />
   <wangtile tileid="40" wangid="2,0,2,0,2,0,1,0" />
   <wangtile tileid="41" wangid="1,0,2,0,2,0,1,0" />
   <wangtile tileid="42" wangid="2,0,1,0,2,0,1,0" />
   <wangtile tileid="43" wangid="1,0,1,0,2,0,1,0" />
   <wangtile tileid="44" wangid="2,0,2,0,1,0,1,0" />
   <wangtile tileid="45" wangid="1,0,2,0,1,0,1,0" />
   <wangtile tileid="46" wangid="2,0,1,0,1,0,1,0" />
   <wangtile tileid="47" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="48" wangid="2,0,1,0,2,0,1,0" />
   <wangtile tileid="49" wangid="2,0,1,0,2,0,1,0" />
   <wangtile tileid="50" wangid="2,0,1,0,2,0,1,0" />
   <wangtile tileid="51" wangid="1,0,2,0,1,0,2,0" />
   <wangtile tileid="52" wangid="1,0,2,0,1,0,2,0" />
   <wangtile tileid="53" wangid="1,0,2,0,1,0,2,0" />
   <wangtile tileid="60" wangid="2,0,1,0,2,0,1,0" />
   <wangtile tileid="61" wangid="1,0,2,0,1,0,2,0" />
  </wangset>
 </wangsets>
</tileset>
