<scene>
  <arena name="Room">
    <alien name="Ship">
  </arena>
</scene>
