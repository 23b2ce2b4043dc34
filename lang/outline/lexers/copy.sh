#!/bin/sh
# Copies the lexers that the tables name, and their licence, from the version of chroma in go.mod.
set -eu
cd "$(dirname "$0")"
chroma=$(go list -m -f '{{.Dir}}' github.com/alecthomas/chroma/v2)
rm -f ./*.xml
cat "$chroma/COPYING" >COPYING
sed -n 's/.*chroma: //p' ../tables/*.yaml | while read -r name; do
	cat "$chroma/lexers/embedded/$name.xml" >"$name.xml"
done
