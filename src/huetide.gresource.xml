<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/huetide">
    <file>style.css</file>
    <file>view/drop/ht-drop-page.ui</file>
    <file>view/flood/ht-daily-calendar.ui</file>
    <file>view/flood/ht-flood-notice.ui</file>
    <file>view/flood/ht-flood-page.ui</file>
    <file>view/flood/ht-review-panel.ui</file>
    <file>view/records/ht-choice-item.ui</file>
    <file>view/records/ht-scores-view.ui</file>
    <file>view/snake/ht-snake-page.ui</file>
    <file>view/widgets/ht-dialog.ui</file>
    <file>view/widgets/ht-ending.ui</file>
    <file>view/widgets/ht-status.ui</file>
    <file>view/window/ht-window.ui</file>
  </gresource>
  <gresource prefix="/huetide/icons/scalable/actions">
    <file alias="huetide-chart-symbolic.svg">icons/huetide-chart-symbolic.svg</file>
    <file alias="huetide-trophy-symbolic.svg">icons/huetide-trophy-symbolic.svg</file>
  </gresource>
</gresources>
