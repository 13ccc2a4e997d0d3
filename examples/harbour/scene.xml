<scene name="Harbour">
  <type name="Buoy">
    <field name="points" type="u16" default="10"/>
    <friend name="next" type="Buoy"/>
  </type>

  <camera position="-420 -380 -760" target="0 -90 0"/>
  <arena name="Bay">
    <light name="Sun" position="-900 -1400 -1100"/>
    <light name="Sky" intensity="-80"/>

    <sector name="Sea">
      <nebula>
        <point name="a" position="-520 0 -400"/>
        <point name="b" position="520 0 -400"/>
        <point name="c" position="520 0 400"/>
        <point name="d" position="-520 0 400"/>
      </nebula>
      <shell><face points="a b c d" color="#2266aa"/></shell>
    </sector>

    <sector name="Lighthouse" position="160 0 140">
      <nebula>
        <point name="a" position="-70 0 -70"/>
        <point name="b" position="70 0 -70"/>
        <point name="c" position="70 0 70"/>
        <point name="d" position="-70 0 70"/>
        <point name="e" position="-45 -280 -45"/>
        <point name="f" position="45 -280 -45"/>
        <point name="g" position="45 -280 45"/>
        <point name="h" position="-45 -280 45"/>
        <point name="top" position="0 -370 0"/>
      </nebula>
      <shell color="#eeeedd">
        <face points="a e f b"/>
        <face points="b f g c"/>
        <face points="c g h d"/>
        <face points="d h e a"/>
        <face points="e top f" color="#dd3322"/>
        <face points="f top g" color="#dd3322"/>
        <face points="g top h" color="#dd3322"/>
        <face points="h top e" color="#dd3322"/>
      </shell>
    </sector>

    <link name="Sloop" href="boat.xml" position="-190 0 -130" rotation="0 60 0"/>
    <instance name="Rival" of="Bay.Sloop" position="230 0 -220" rotation="0 -50 0"/>

    <Buoy name="Start" position="-400 0 -300" next="Bay.Turn"/>
    <Buoy name="Turn" position="400 0 300" points="50" next="Bay.Start"/>
  </arena>
</scene>
