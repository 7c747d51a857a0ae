<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/huetide">
    <file>style.css</file>
    <file>view/core/ht-card-screen.ui</file>
    <file>view/core/ht-card.ui</file>
    <file>view/core/ht-ending-view.ui</file>
    <file>view/core/ht-main-menu.ui</file>
    <file>view/core/ht-preferences-dialog.ui</file>
    <file>view/core/ht-shortcuts-dialog.ui</file>
    <file>view/core/ht-status.ui</file>
    <file>view/core/ht-window.ui</file>
    <file>view/drop/ht-drop-how-to-play.ui</file>
    <file>view/drop/ht-drop-notice.ui</file>
    <file>view/drop/ht-drop-options.ui</file>
    <file>view/drop/ht-drop-scoreboard.ui</file>
    <file>view/drop/ht-drop-screen.ui</file>
    <file>view/duel/ht-duel-how-to-play.ui</file>
    <file>view/duel/ht-duel-menu.ui</file>
    <file>view/duel/ht-duel-options.ui</file>
    <file>view/duel/ht-duel-review-view.ui</file>
    <file>view/duel/ht-duel-score.ui</file>
    <file>view/duel/ht-duel-screen.ui</file>
    <file>view/duel/ht-link-list.ui</file>
    <file>view/flood/coach/ht-practice-view.ui</file>
    <file>view/flood/daily/ht-daily-calendar.ui</file>
    <file>view/flood/daily/ht-daily-card.ui</file>
    <file>view/flood/ht-flood-how-to-play.ui</file>
    <file>view/flood/ht-flood-options.ui</file>
    <file>view/flood/ht-flood-preferences.ui</file>
    <file>view/flood/ht-share-dialog.ui</file>
    <file>view/flood/learn/ht-lesson-screen.ui</file>
    <file>view/flood/rush/ht-rush-scoreboard.ui</file>
    <file>view/flood/rush/ht-rush-screen.ui</file>
    <file>view/flood/rush/ht-rush-shortcuts.ui</file>
    <file>view/flood/train/ht-drill-screen.ui</file>
    <file>view/flood/train/ht-train-how-to-play.ui</file>
    <file>view/make/ht-design-rows.ui</file>
    <file>view/make/ht-design-tile.ui</file>
    <file>view/make/ht-designs-screen.ui</file>
    <file>view/make/ht-editor-screen.ui</file>
    <file>view/make/ht-make-shortcuts.ui</file>
    <file>view/make/ht-par-card.ui</file>
    <file>view/mosaic/ht-mosaic-how-to-play.ui</file>
    <file>view/mosaic/ht-mosaic-options.ui</file>
    <file>view/packs/ht-puzzle-tile.ui</file>
    <file>view/par/ht-comparison.ui</file>
    <file>view/par/ht-figure.ui</file>
    <file>view/par/ht-notice.ui</file>
    <file>view/par/ht-par-screen.ui</file>
    <file>view/par/ht-par-shortcuts.ui</file>
    <file>view/par/ht-race-view.ui</file>
    <file>view/par/ht-review-view.ui</file>
    <file>view/progress/ht-next-step-bar.ui</file>
    <file>view/progress/ht-progress-card.ui</file>
    <file>view/progress/ht-progress-row.ui</file>
    <file>view/progress/ht-progress-screen.ui</file>
    <file>view/records/ht-choice-item.ui</file>
    <file>view/records/ht-past-games-view.ui</file>
    <file>view/records/ht-records-dialog.ui</file>
    <file>view/records/ht-result-row.ui</file>
    <file>view/records/ht-scores-view.ui</file>
    <file>view/records/ht-statistics-view.ui</file>
    <file>view/records/ht-table-chooser.ui</file>
    <file>view/snake/ht-snake-how-to-play.ui</file>
    <file>view/snake/ht-snake-options.ui</file>
    <file>view/snake/ht-snake-screen.ui</file>
    <file>view/snake/ht-snake-shortcuts.ui</file>
    <file>view/widgets/ht-dialog.ui</file>
    <file>view/widgets/ht-offers.ui</file>
    <file>view/widgets/ht-review-frame.ui</file>
    <file>view/widgets/ht-rule-section.ui</file>
  </gresource>
  <gresource prefix="/huetide/icons/scalable/actions">
    <file alias="huetide-challenge-symbolic.svg">icons/huetide-challenge-symbolic.svg</file>
    <file alias="huetide-chart-symbolic.svg">icons/huetide-chart-symbolic.svg</file>
    <file alias="huetide-logo.svg">icons/app.svg</file>
    <file alias="huetide-trophy-symbolic.svg">icons/huetide-trophy-symbolic.svg</file>
    <file alias="huetide-zoom-in-symbolic.svg">icons/huetide-zoom-in-symbolic.svg</file>
    <file alias="huetide-zoom-out-symbolic.svg">icons/huetide-zoom-out-symbolic.svg</file>
  </gresource>
</gresources>
