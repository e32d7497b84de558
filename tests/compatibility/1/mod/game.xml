<!-- A mod for ../keep. -->
<game>
  <counter name="pelts"/>
  <actor name="wolf" controller="chase" faction="beasts" weapon="fist" health="20" speed="2">
    <trigger on="death"><give what="pelts"/></trigger>
  </actor>
</game>
