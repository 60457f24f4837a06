#!/bin/sh
# Run after editing icon.svg. Needs rsvg-convert. electron-builder makes the .ico and .icns from these.
set -eu
cd "$(dirname "$0")"
for size in 16 24 32 48 64 128 256 512 1024; do
  rsvg-convert --width "$size" --height "$size" --output "${size}x$size.png" icon.svg
done
