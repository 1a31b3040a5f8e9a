#!/usr/bin/env bash
# Runs scripts/exhaust-on-slurm on a real one-node Slurm on loopback, with a shard requeued on the
# way. Needs root. Installs Slurm if it is missing, and stops every daemon that it starts.
#   slurm.sh PATH-TO-SHISEN
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
SHISEN=$(realpath "$1")
export SHISEN
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
want_program munged munge
want_program slurmctld slurmctld
want_program slurmd slurmd
want_program sbatch slurm-client
want_program jq jq
install_missing

"$root/tests/system/slurm_mock.sh" "$SHISEN"

work=$(mktemp -d)
chmod 755 "$work"
export SLURM_CONF=$work/slurm.conf
daemons=()

stop() {
  local status=$?
  if [ "$status" -ne 0 ]; then tail -n 20 "$work"/*.log "$work"/run*/*.log >&2 || true; fi
  timeout 5 scancel --user=root 2>/dev/null || true
  kill "${daemons[@]}" 2>/dev/null || true
  wait
  rm -rf "$work"
}
trap stop EXIT

# eventually WHAT COMMAND...
eventually() {
  for _ in $(seq 2400); do
    "${@:2}" >/dev/null 2>&1 && return
    sleep 0.1
  done
  echo "gave up waiting for $1" >&2
  return 1
}

start_slurm() {
  local host
  host=$(hostname -s)
  cat >"$SLURM_CONF" <<CONF
ClusterName=test
SlurmctldHost=$host(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthInfo=socket=$work/munge.socket,cred_expire=5
SlurmUser=root
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName=$host NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=$host Default=YES
CONF
  (umask 077 && head -c 128 /dev/urandom >"$work/munge.key")
  munged --foreground --force --key-file="$work/munge.key" --socket="$work/munge.socket" \
    --pid-file="$work/munge.pid" --seed-file="$work/munge.seed" >"$work/munged.log" 2>&1 &
  daemons+=($!)
  eventually munged test -S "$work/munge.socket"
  for daemon in slurmctld slurmd; do
    "$daemon" -D >"$work/$daemon.log" 2>&1 &
    daemons+=($!)
  done
  eventually "the node" node_is_idle
}

node_is_idle() { [ "$(sinfo --noheader --format=%t)" = idle ]; }
has_progress() { jq -e '.tally.boards > 0' "$1"; }
queue_is_empty() { [ -z "$(squeue --noheader)" ]; }

start_slurm
cd "$work"

# Two shards of 3x4. One gets the signal that comes before a time limit, and must requeue itself.
"$root/scripts/exhaust-on-slurm" 2 "run 1" bitmask --rows 3 --cols 4
eventually "a checkpoint" has_progress "run 1/shard-0.ckpt"
scancel --batch --signal=USR1 "$(squeue --noheader --name=shisen-shard --format=%F | head -n 1)_0"
eventually "the jobs" queue_is_empty
cat "run 1/merged.txt"
grep -q "going on from the checkpoint" "run 1/shard-0.log"
jq -e '.verdict == "pass" and .boards == 63530544 and .solvable == 25933470' "run 1/merged.json"

# A finding in a shard reaches the merged result.
"$root/scripts/exhaust-on-slurm" 3 run2 no-restart --rows 3 --cols 3 --no-save
eventually "the jobs" queue_is_empty
jq -e '.verdict == "fail" and .missing == []' run2/merged.json

# A study adds up to what one run gives.
"$root/scripts/exhaust-on-slurm" 2 run3 study play greedy safe --count 100
eventually "the jobs" queue_is_empty
[ "$(jq .results run3/merged.json)" = "$("$SHISEN" study play greedy safe --count 100 --seed 0 --json | jq .results)" ]
[ "$(cat run3/shard-*.csv | wc -l)" -eq 102 ]
echo "slurm: 3 passed, 0 failed"
