### Settings, and the people who share one device.

settings-title = Settings

## Each group of choices shares one line on a phone, so the choices must be short.

settings-speed = Sowing speed
settings-speed-slow = Slow
settings-speed-normal = Normal
settings-speed-fast = Fast
settings-speed-instant = At once
# Which way the board lies on the screen.
settings-layout = Board
settings-layout-auto = Best fit
settings-layout-across = Wide
settings-layout-upright = Tall
settings-theme = Light or dark
# The app is light or dark as the device is.
settings-theme-auto = Automatic
settings-theme-light = Light
settings-theme-dark = Dark

## Switches

settings-sound = Sound
settings-by-hand = Sow by hand
    .detail = You drop each seed, pick up each relay and take each four yourself.
settings-preview = Show where a move ends
    .detail = Point at a pit, or press it once. Press it again to play it.

## People

people-open = Share this device
people-title = Who is playing?
people-introduction = Each person has their own progress, matches, studies and settings.
# The name of the device's first person, until they type one.
people-unnamed = First player
people-playing = Playing as { $name }
people-another = Another person’s name
people-add = Add
people-name = Name
people-needs-name = Type a name first.
people-taken = Someone here is called { $name } already.
# A screen reader says this for the button that opens a menu.
people-actions = More for { $name }
people-rename = Rename
people-remove = Remove from this device
people-remove-title = Remove this person?
    .detail = This deletes the progress, matches, studies and seats of { $name }. You cannot undo this.
people-not-stored = { $trouble ->
        [full] This browser’s storage is full. Delete some past matches, and then try again.
        [blocked] This browser does not allow saving. So it cannot keep a list of people.
       *[newer] A newer version of Ba-awa saved the list of people. Close all tabs of Ba-awa, and open it again.
    }
people-leave-title = Not saved
    .detail = Your latest changes are not saved. You will lose them. To keep them, cancel and download a backup first.
people-leave-anyway = Change person
