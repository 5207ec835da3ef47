#!/bin/sh
# Puts Kaname in this user's menu of applications. Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/scalable/apps"
cat "$here/kaname.svg" >"$data/icons/hicolor/scalable/apps/kaname.svg"
# A desktop entry unescapes its command twice.
program=$(printf '%s' "$here/kaname" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
    grep -v '^Exec=' "$here/kaname.desktop"
    printf 'Exec="%s" %%F\n' "$program"
} >"$data/applications/kaname.desktop"
echo "Added $data/applications/kaname.desktop"
