<scene>
  <script file="script.script"/>
  <arena name="Town"><alien name="Guard" script="Guard"/><alien name="Gate"/></arena>
</scene>
