@echo off
title Ba-awa
rem Windows lets people open this file inside the zip file, where the program is not beside it.
if not exist "%~dp0baawa.exe" (
  echo The file baawa.exe is not in this folder.
  echo Right-click the zip file and choose "Extract All". Then start Ba-awa from the new folder.
  pause
  exit /b 1
)
echo Keep this window open while you play. Close it to stop Ba-awa.
echo.
"%~dp0baawa.exe" serve --launch --log warn --host @HOST@ %*
if %errorlevel% equ 0 exit /b 0
echo.
echo Ba-awa has stopped because of the problem above.
pause
exit /b 1
