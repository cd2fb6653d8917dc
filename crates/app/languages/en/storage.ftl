### What the browser keeps, what can go wrong with it, and backups.

## When the browser cannot save

# A small button in the top bar, and the title of its dialog.
storage-unsaved = Not saved
# One of the next three messages follows.
storage-not-saved = Your work is not saved.
storage-troubles-full = This browser’s storage is full.
storage-troubles-blocked = This browser blocks saving.
storage-troubles-newer = The saved data comes from a newer version of Ba-awa.
storage-remedies-full = You can still play. But if you close the tab, you will lose your latest changes. Download a backup. Then delete some past matches to make space.
storage-remedies-blocked = You can still play. But if you close the tab, you will lose everything. Download a backup to keep it.
storage-remedies-newer = The app has not changed that data. To get the newer version, close all the app’s tabs and open it again.
storage-not-imported-full = Nothing was imported. { storage-troubles-full } Delete some past matches to make space.
storage-not-imported-blocked = Nothing was imported. { storage-troubles-blocked }
storage-not-imported-newer = Nothing was imported. { storage-troubles-newer }
storage-newer = Some saved data comes from a newer version of Ba-awa. The app has not changed it.
storage-damaged = Some saved data is damaged, so the app does not use it.

## Advice under the list of past matches. The reader sees one of the five risks.

storage-title = Keep your work safe
storage-risk-blocked = This browser does not save anything for this page. When you close it, you lose your matches, studies and progress. Download a backup to keep them.
storage-risk-one-file = This browser keeps your matches, studies and progress. They are not inside this file. If you move, rename or copy the file, you may not see them there. Use a backup to take them with you.
storage-risk-kept = Your matches, studies and progress are only in this browser. It will keep them until you delete its data.
storage-risk-installable = Your matches, studies and progress are only in this browser. It may delete them. Safari does this after seven days without a visit. To be safe, add Ba-awa to the Home Screen and import a backup there.
storage-risk-plain = Your matches, studies and progress are only in this browser. It may delete them. Safari does this after seven days without a visit. At this address, the app cannot be installed. So download a backup often.
storage-backup-detail = A backup is one file with your matches, studies and progress. You can import it on any device. It adds to what is already there.
storage-back-up = Download a backup
storage-take-home = Download the game
    .detail = Take the whole game with you, in one file called baawa.html. It opens in a browser and needs no internet. You can copy it or send it to a friend.
# An item is a match or a study.
storage-left-out =
    { $count ->
        [one] { $count } saved item cannot be read, so it is not in the file.
       *[other] { $count } saved items cannot be read, so they are not in the file.
    }

## Importing a backup

storage-whose-title = Is this your backup?
storage-whose-other = This backup belongs to { $owner }.
storage-whose-unknown = This backup does not say whose it is.
storage-whose-playing = You are playing as { $name }.
storage-whose-mixes = If you import it, its matches and progress are mixed with yours. You cannot undo this.
storage-whose-yes = Import it
storage-not-whole = This backup is damaged, or part of it is missing. Nothing was imported.
storage-too-new = This backup comes from a newer version of Ba-awa. Nothing was imported.
storage-damaged-match = Match { $number } of this backup is damaged. Nothing was imported.
storage-damaged-study = Study { $number } of this backup is damaged. Nothing was imported.
storage-imported-studies =
    { $count ->
        [one] You imported { $count } study.
       *[other] You imported { $count } studies.
    }
storage-imported-progress = You imported your progress.
# The new name of a study from a backup, when this device has another version of it.
storage-from-backup = { $name } (from a backup)
storage-nothing-new = Everything in this backup is here already.
