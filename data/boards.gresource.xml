<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/huetide">
    <file>lessons/far.txt</file>
    <file>lessons/finish.txt</file>
    <file>lessons/flood.txt</file>
    <file>lessons/make.txt</file>
    <file>lessons/mosaic.txt</file>
    <file>lessons/reach.txt</file>
    <file>lessons/review.txt</file>
    <file>lessons/wait.txt</file>
    <file>packs/first-steps.txt</file>
    <file>packs/honeycomb.txt</file>
    <file>packs/index.desktop</file>
    <file>packs/kaleidoscope.txt</file>
    <file>packs/masters.txt</file>
    <file>packs/mosaic-masters.txt</file>
    <file>packs/quilts.txt</file>
    <file>packs/rosettes.txt</file>
    <file>packs/silhouettes.desktop</file>
    <file>packs/silhouettes.txt</file>
    <file>packs/sprints.txt</file>
    <file>packs/tapestries.txt</file>
    <file>packs/walls.txt</file>
  </gresource>
</gresources>
