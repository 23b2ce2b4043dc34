package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// usage is what one process cost.
type usage struct {
	wall, cpu float64 // seconds
	// megabytes is the peak, or 0 where the system does not tell.
	megabytes float64
}

type outcome struct {
	usage
	stdout, stderr string
}

func execute(dir string, command ...string) (outcome, error) {
	return executeWith(nil, dir, command...)
}

func executeWith(env []string, dir string, command ...string) (outcome, error) {
	var stdout, stderr bytes.Buffer
	process := exec.Command(command[0], command[1:]...)
	process.Dir, process.Stdout, process.Stderr = dir, &stdout, &stderr
	process.Env = append(append(os.Environ(), "GRAPHIFY_OUT="), env...)
	began := time.Now()
	err := process.Run()
	result := outcome{usage{wall: time.Since(began).Seconds()}, stdout.String(), stderr.String()}
	if err != nil {
		program := filepath.Base(command[0])
		return result, fmt.Errorf("%s %s in %s: %w: %.300s", program, command[1], dir, err, result.stderr)
	}
	state := process.ProcessState
	result.cpu, result.megabytes = (state.UserTime() + state.SystemTime()).Seconds(), float64(peakMemory(state)>>20)
	return result, nil
}

// medians takes the median of each figure apart.
func medians(runs []outcome) usage {
	var wall, cpu, megabytes []float64
	for _, run := range runs {
		wall, cpu, megabytes = append(wall, run.wall), append(cpu, run.cpu), append(megabytes, run.megabytes)
	}
	return usage{median(wall), median(cpu), median(megabytes)}
}
