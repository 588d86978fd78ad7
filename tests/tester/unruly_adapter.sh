#!/bin/sh
# Gives each input back as a path, unless the input or the argument tells it to misbehave.

case ${1:-} in
  mute) exec sleep 60 ;;
  dying) echo "no such module" >&2 && exit 3 ;;
  chatty) echo "starting up" ;;
  endless) exec cat /dev/zero ;;
  huge) printf '%0300000d\n' 0 ;;
esac
echo '{"protocol":1,"name":"unruly","version":"1","ops":["parse"],"rules":["uri-reference"]}'
[ "${1:-}" != unflushed ] || exec sleep 60

served=0
while read -r request; do
  input=${request##*\"input\":\"} && input=${input%%\"*}
  served=$((served + 1))
  case $input in
    crash) echo "last words" >&2 && kill -KILL $$ ;;
    orphan) sleep 60 & echo "$!" >&2 && exit 1 ;;
    hang) sleep 60 ;;
    rubbish) printf 'not \033[1mJSON\n' ;;
    twice) echo '{"ok":false}' ;;
    unanswered) continue ;;
    flood) yes ;;
    endless) cat /dev/zero ;;
    huge*) input=$(printf %0300000d 0) ;;
    noisy) head -c 1000000 /dev/zero >&2 ;;
    tired) [ $served -lt 5 ] || exit 1 ;;
  esac
  printf '{"ok":true,"path":"%s"}\r\n' "$input"
done
