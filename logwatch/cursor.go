package logwatch

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/hpcloud/tail"
)

const (
	// chunk is the most that is held in memory at once.
	chunk = 256 << 10
	// markSize is how much of the text already read is kept, to notice a file
	// that was emptied and has grown again.
	markSize = 64
)

// cursor hands over each complete line of a log once, across rotations.
//
// tail's own Follow mode loses the end of a rotated file, can fall silent for
// good, and exits the process on some errors. So the cursor holds the file
// itself, and runs tail in short passes that end with the file.
type cursor struct {
	path string
	emit func(line string)
	stop <-chan struct{} // cuts a long backlog short

	file *os.File
	place
}

// place is a position in the open file.
type place struct {
	offset   int64  // of the first byte not dealt with
	mark     []byte // the bytes just before offset
	skipping bool   // offset is inside an overlong line
	seen     int64  // the size at the last read, so that a half line is not read at every wake-up
}

// seekEnd passes over what the log holds already, except a half-written last line.
func (c *cursor) seekEnd() error {
	file, info, err := open(c.path)
	if err != nil {
		return err
	}
	start := max(0, info.Size()-maxLine)
	c.file, c.place = file, place{offset: start, skipping: start > 0}
	return c.readDirectly(info.Size(), func(string) {})
}

// advance reads what is new. An error says why the log cannot be read just
// now; a later call may succeed.
func (c *cursor) advance() error {
	if named, err := os.Stat(c.path); err == nil && c.isOpen(named) {
		return c.read(true)
	}
	// A server writes to its old log until the new one exists, so the old one
	// is read only after looking for the new, and is kept while there is none.
	next, info, err := open(c.path)
	if c.file != nil {
		_ = c.read(false) // the old file is closed next, whether or not this works
	}
	if err != nil {
		return err
	}
	if !c.isOpen(info) { // it is the same file if the path was only missing for a moment
		c.place = place{}
	}
	c.close()
	c.file = next
	return c.read(true)
}

func open(path string) (*os.File, os.FileInfo, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // opening a pipe would block
		return nil, nil, fmt.Errorf("%s is not a regular file", path)
	}
	file, err := tail.OpenFile(path) // on Windows this lets the server rename it
	if err != nil {
		return nil, nil, err
	}
	info, err := file.Stat()
	if err != nil {
		return nil, nil, errors.Join(err, file.Close())
	}
	return file, info, nil
}

func (c *cursor) close() {
	if c.file != nil {
		_ = c.file.Close() // it was only read
		c.file = nil
	}
}

func (c *cursor) isOpen(info os.FileInfo) bool {
	if c.file == nil {
		return false
	}
	opened, err := c.file.Stat()
	return err == nil && os.SameFile(info, opened)
}

// read takes the new lines of the open file, which the path still names if current is set.
func (c *cursor) read(current bool) error {
	info, err := c.file.Stat()
	if err != nil {
		return err
	}
	size := info.Size()
	if size < c.offset || !c.continuesWith("") {
		c.place = place{}
	}
	if size == c.seen {
		return nil
	}
	// tail can only open a path, and holds a whole line in memory however long it is.
	if current && !c.skipping && size-c.offset <= chunk {
		c.readWithTail(size)
	}
	if err := c.readDirectly(size, c.emit); err != nil {
		return err
	}
	c.seen = size
	return nil
}

// readWithTail takes lines from tail, up to size. It ends at the first one that the
// open file does not confirm: a half line, or one from a file that has changed.
func (c *cursor) readWithTail(size int64) {
	t, err := tail.TailFile(c.path, tail.Config{
		Location:  &tail.SeekInfo{Offset: c.offset},
		MustExist: true,
		Poll:      true, // so that no inotify watcher is made
		Logger:    tail.DiscardingLogger,
	})
	if err != nil {
		return
	}
	for line := range t.Lines {
		text := line.Text + "\n"
		if c.offset >= size || !c.continuesWith(text) {
			break
		}
		c.consume(text, c.emit)
	}
	t.Kill(nil)
	for range t.Lines {
		// tail cannot end while a line is unread.
	}
	_ = t.Wait() // whatever tail failed to read is left to readDirectly
}

// readDirectly takes lines from the open file, up to size.
func (c *cursor) readDirectly(size int64, emit func(string)) error {
	for c.offset < size && !c.stopped() {
		buf := make([]byte, int64(len(c.mark))+min(size-c.offset, chunk))
		n, err := c.file.ReadAt(buf, c.offset-int64(len(c.mark)))
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		data, intact := bytes.CutPrefix(buf[:n], c.mark)
		if !intact {
			return nil // rewritten under us: the next read starts over
		}
		before := c.offset
		for line := range bytes.Lines(data) {
			if line[len(line)-1] == '\n' || len(line) > maxLine {
				c.consume(string(line), emit)
			}
		}
		if c.offset == before {
			return nil // only half a line is left
		}
	}
	return nil
}

// consume moves past text, which is a line or a part of an overlong one.
func (c *cursor) consume(text string, emit func(string)) {
	ended := text[len(text)-1] == '\n'
	if ended && !c.skipping {
		emit(text)
	}
	c.skipping = !ended
	c.offset += int64(len(text))
	c.mark = append(c.mark, text[max(0, len(text)-markSize):]...)
	c.mark = c.mark[max(0, len(c.mark)-markSize):]
}

// continuesWith reports whether the open file has the mark before offset, and text after it.
func (c *cursor) continuesWith(text string) bool {
	got := make([]byte, len(c.mark)+len(text))
	n, _ := c.file.ReadAt(got, c.offset-int64(len(c.mark)))
	return string(got[:n]) == string(c.mark)+text
}

func (c *cursor) stopped() bool {
	select {
	case <-c.stop:
		return true
	default:
		return false
	}
}
