<scene>
  <arena name="Room">
    <secter name="Floor"/>
    <alien name="Ship" positon="0 0 60">
      <arena/>
    </alien>
    <light colour="#fff"/>
    loose text
  </arena>
</scene>
