## Controls, as the screen for rebinding lists them

control-left = Left
control-right = Right
control-up = Up
control-down = Down
control-rewind = Rewind
control-restart = Restart
control-pause = Pause
control-flap = Flap
control-fire-left = Fire left
control-fire-up = Fire up
control-fire-down = Fire down
control-fire-right = Fire right
control-fire-at-the-mouse = Fire at the mouse
control-bomb = Bomb
control-fly-to-the-mouse = Fly to the mouse
control-jump = Jump
control-dash = Dash
control-take-a-card = Take a card
control-pick-up-swap = Pick up, swap
control-choose-a-booster = Choose a booster

## Prompts, shown after the keys or pad buttons that do them

prompt-rewind = Rewind
prompt-pause = Pause
prompt-flap = Flap
prompt-fly = Fly
prompt-fire = Fire
prompt-fire-at-the-mouse = Fire at the mouse
prompt-bomb = Bomb
prompt-jump = Jump
prompt-dash = Dash
prompt-run = Run
prompt-climb-drop = Climb, drop
prompt-take-a-card = Take a card
prompt-pick-up-swap-or-drag = Pick up, swap (or drag)
prompt-booster = Booster
prompt-move = Move

## Prompts and buttons on a touch screen

touch-tap-anywhere-to-flap = Tap anywhere to flap
touch-left-thumb-flies = Left thumb flies
touch-right-thumb-fires = Right thumb fires
touch-bomb = Bomb
touch-run-and-climb = Run and climb
touch-dash = Dash
touch-jump = Jump
touch-drag-anywhere-to-fly = Drag anywhere to fly
touch-drag-a-sword-onto-its-neighbour = Drag a sword onto its neighbour

## Keys

key-space = Space
key-escape = Esc
key-enter = Enter
key-tab = Tab
key-backspace = Backspace
key-insert = Insert
key-delete = Delete
key-right = Right
key-left = Left
key-down = Down
key-up = Up
key-page-up = Page Up
key-page-down = Page Down
key-home = Home
key-end = End
key-caps-lock = Caps Lock
key-scroll-lock = Scroll Lock
key-num-lock = Num Lock
key-print-screen = Print Screen
key-pause = Pause
key-numpad-enter = Num Enter
key-left-shift = Left Shift
key-left-control = Left Ctrl
key-left-alt = Left Alt
key-left-super = Left Win/Cmd
key-right-shift = Right Shift
key-right-control = Right Ctrl
key-right-alt = Right Alt
key-right-super = Right Win/Cmd
key-menu = Menu
key-back = Back
key-unknown = Unknown
# A digit or a sign on the number pad.
key-numpad = Num { $symbol }
# A key that only some layouts have.
key-extra = Extra key { $number }

## Mouse buttons

mouse-left = Click
mouse-middle = Middle click
mouse-right = Right click
mouse-side = Side button

## Pad buttons

pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-back = Back
pad-start = Start
pad-left-stick = Left stick click
pad-right-stick = Right stick click
pad-button-number = Button { $number }
pad-axis-plus = Axis { $number } +
pad-axis-minus = Axis { $number } -
pad-up = D-pad up
pad-down = D-pad down
pad-left = D-pad left
pad-right = D-pad right

## The left stick

stick-left = Stick Left
stick-right = Stick Right
stick-up = Stick Up
stick-down = Stick Down
