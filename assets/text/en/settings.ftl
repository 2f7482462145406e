## The settings screen. A row's note is shown at the foot of the screen while the row has the focus.

settings-title = Settings
settings-music = Music
settings-effects = Sound effects
settings-fullscreen = Fullscreen
    .note = F11 does this too.
settings-reduced-motion = Reduced motion
    .note = No screen shake, flashes or wipes.
settings-quality = Effects quality
    .note = Lower it for fewer particles on a slow device. Low also turns bloom off.
settings-larger-text = Larger text
settings-seeing = Seeing clearly
    .note = High contrast, fainter effects and damage numbers.
settings-high-contrast = High contrast
    .note = Darkens every game's backdrop, and rings your witch or ship.
settings-own-effects = Your own effects
    .note = How strongly your spells, shots and sparks are drawn. What can hurt you is never faded.
settings-damage-numbers = Damage numbers
    .note = The figures that fly off whatever is hit.
settings-unlock-everything = Unlock everything
    .note = Opens every level, hero, weapon, paint and tune, for as long as it is on. Deeds still count.
settings-hints = Hints
    .note = In a game of turns, a good move is shown after a pause.
settings-auto-aim = Auto-aim
    .note = A gun aims at the most pressing enemy, unless you aim it with keys or a stick.
settings-auto-fire = Auto-fire
    .note = A gun fires with no button held.
settings-speed = Assist: game speed
    .note = An assisted win unlocks the next level and earns one star, but no record or trophy.
settings-no-damage = Assist: no damage
    .note = Starts with your next run. An assisted win earns one star, but no record or trophy.
settings-controls = Controls
    .note = Choose your own keys and pad buttons.
settings-share-base = Address for links
    .note = Copy the address of a page that serves Pentacade, then press this. Press again to clear.
settings-export = Export profile
    .note = One file with your settings, records, money, purchases and best replays.
settings-import = Import profile
    .note = Adds the records, money and purchases of an exported profile. Settings that you have changed stay.
settings-not-an-address = Copy the address of a page first, such as https://example.org/arcade/

## The values of settings

settings-on = On
settings-off = Off
settings-percent = { $percent }%
settings-quality-low = Low
settings-quality-medium = Medium
settings-quality-high = High
settings-no-address = None

## Choosing keys and pad buttons

bindings-title = Controls
bindings-note = Choose an action, then press a key or a pad button. Esc always pauses, and the sticks always steer.
bindings-solo = Playing alone
bindings-pad-of = Pad of { $player }
bindings-reset = Reset
# Which of the games is shown.
bindings-game-number = { $number } of { $count }
bindings-waiting = Press one now
# Adds one more button to a list of one or more.
bindings-or = { $list } or { $button }
bindings-taken = { $button } was taken from { $control }, which is now on { $buttons }
bindings-last-taken = { $button } was taken from { $control }, which now has no button

settings-language = Language
    .note = Automatic follows this device.
settings-language-automatic = Automatic
