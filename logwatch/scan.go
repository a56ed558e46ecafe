package logwatch

import (
	"bufio"
	"errors"
	"io"
)

// Scan reads a finished log and calls found for each event, with the number of
// its line, counted from 1. It stops early when found returns false. Lines of
// any length cost no more memory than short ones.
func Scan(r io.Reader, found func(line int, ev Event) bool) error {
	reader := bufio.NewReaderSize(r, 2*maxLine)
	for number := 1; ; number++ {
		line, err := reader.ReadSlice('\n')
		ev, ok := Parse(string(line))
		for errors.Is(err, bufio.ErrBufferFull) {
			ok = false
			_, err = reader.ReadSlice('\n')
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if ok && !found(number, ev) || err != nil {
			return nil
		}
	}
}
