@echo off
rem Double-click this to open the home page. With words after it, it is the cardpress command.
rem The folder's name may have any sign in it, so it stays in quotes and out of bracketed blocks.
setlocal DisableDelayedExpansion
if not exist "%~dp0program\python.exe" goto still_zipped
"%~dp0program\python.exe" -I -m launcher %*
set status=%errorlevel%
goto ending

:still_zipped
echo Cardpress cannot start from inside the zip file. Unzip it first:
echo.
echo   1. Close this window, and find the zip file that you downloaded.
echo   2. Right-click it, choose "Extract All", and press "Extract".
echo   3. Open the new folder, and double-click Cardpress there.
echo.
echo Already unzipped? Cardpress must stay beside its "program" folder.
echo If it is there, an antivirus program may have removed a file. Ask your IT staff.
set status=1

:ending
rem A double-clicked window closes at the end. Waiting here also works when Python could not start.
if not "%status%"=="0" if "%~1"=="" pause
exit /b %status%
