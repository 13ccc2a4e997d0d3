<scene>
  <world piece-size="1024">
    <arena name="Tilted" position="10 0 0"><terrain/></arena>
    <arena name="First" streamed="true" position="1024 0 0"/>
    <arena name="Second" streamed="true" position="1100 0 0"/>
    <arena name="Restless" streamed="true" position="0 0 2048" init-bounds="0 0 0 900" kill-bounds="0 0 0 800"/>
  </world>
</scene>
