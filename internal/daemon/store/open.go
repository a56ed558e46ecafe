package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"chessuhc/director"
	"chessuhc/internal/daemon/reconcile"
	"chessuhc/internal/daemon/recorder"
	"chessuhc/internal/daemon/session"
)

// File is the state file's name, in the config's folder.
const File = "state.db"

// ErrBusy means that a daemon has the file open.
var ErrBusy = errors.New("another chessuhc is already running this game; stop that one first")

// A daemon that was just killed may hold its lock for a moment.
const lockWait = time.Second

// Open locks the state file in dir, making it if there is none, and returns what it holds.
func Open(dir string) (*Store, *Record, error) {
	path := filepath.Join(dir, File)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if err := create(path); err != nil {
			return nil, nil, fmt.Errorf("create %s: %w", path, blameFileSystem(err))
		}
	}
	if _, err := inspect(path); err != nil {
		return nil, nil, err
	}
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: lockWait})
	if err != nil {
		return nil, nil, explain(path, err)
	}
	// Read again: another daemon may have come and gone between the two locks.
	r, err := load(db)
	if err != nil {
		return nil, nil, errors.Join(explain(path, err), db.Close())
	}
	return &Store{db}, r, nil
}

// Peek reads the state file in dir without taking it over.
func Peek(dir string) (*Record, error) { return inspect(filepath.Join(dir, File)) }

// InPlay reports whether the state file in dir holds a game that is dealt and not over.
func InPlay(dir string) (bool, error) {
	r, err := Peek(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return err == nil && r.Game.Phase.Running(), err
}

// create builds the file under another name, so that a state file is never half made.
func create(path string) error {
	aside := fmt.Sprintf("%s.%d.new", path, os.Getpid())
	defer os.Remove(aside)
	db, err := bolt.Open(aside, 0o600, nil)
	if err != nil {
		return err
	}
	err = db.Update(func(tx *bolt.Tx) error {
		_, err := tx.CreateBucketIfNotExists(mailBucket)
		return errors.Join(err, put(tx, metaBucket, formatKey, Format))
	})
	if err == nil {
		err = (&Store{db}).Commit(&Record{}, recorder.Stretch{})
	}
	if err = errors.Join(err, db.Close()); err != nil {
		return err
	}
	// A link, unlike a rename, cannot replace what a second daemon has just made.
	if err := os.Link(aside, path); err == nil || errors.Is(err, fs.ErrExist) {
		return nil
	}
	return os.Rename(aside, path)
}

// inspect reads the whole file without writing to it. bbolt trusts its pages,
// so damage shows as a panic, or as a fault in its memory map.
func inspect(path string) (r *Record, err error) {
	var file *os.File
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			_ = file.Close()
			err = fmt.Errorf("%v", cause)
		}
		if err != nil {
			r, err = nil, explain(path, err)
		}
	}()
	if info, err := os.Stat(path); err == nil && info.Size() == 0 {
		return nil, errors.New("it is empty")
	}
	db, err := bolt.Open(path, 0o600, &bolt.Options{
		ReadOnly: true, PreLoadFreelist: true, Timeout: lockWait,
		OpenFile: func(name string, flag int, perm os.FileMode) (_ *os.File, err error) {
			file, err = os.OpenFile(name, flag, perm)
			return file, err
		},
	})
	if err != nil {
		return nil, err
	}
	defer db.Close()
	return load(db)
}

type newerError int

func (n newerError) Error() string {
	return fmt.Sprintf("was written by a newer chessuhc (format %d; this one reads up to %d). Upgrade chessuhc", int(n), Format)
}

func explain(path string, err error) error {
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return fmt.Errorf("%s: %w", path, ErrBusy)
	case errors.As(err, new(newerError)):
		return fmt.Errorf("%s %w; the file is untouched", path, err)
	case errors.As(err, new(*fs.PathError)):
		return err
	case errors.As(err, new(syscall.Errno)):
		return fmt.Errorf("%s is untouched, but cannot be opened: %w", path, blameFileSystem(err))
	}
	return fmt.Errorf("%s is damaged (%w). It is untouched: restore a copy, or move it away and give its game up with 'chessuhc run --take-over'", path, err)
}

// blameFileSystem explains a system error that names no path, which is how bbolt reports a failure to lock or map the file.
func blameFileSystem(err error) error {
	if !errors.As(err, new(syscall.Errno)) || errors.As(err, new(*fs.PathError)) || errors.As(err, new(*os.LinkError)) || errors.Is(err, syscall.ENOSPC) {
		return err
	}
	return fmt.Errorf("the system could not lock it or map it into memory (%w). A network or shared folder often cannot: "+
		"move the folder of config.yaml to a local disk, and set server.dir there", err)
}

func load(db *bolt.DB) (*Record, error) {
	r := &Record{Mail: map[director.UUID]reconcile.Mail{}}
	err := db.View(func(tx *bolt.Tx) error {
		var format int
		if err := get(tx, metaBucket, formatKey, &format); err != nil {
			return err
		}
		if format > Format {
			return newerError(format)
		}
		for name, section := range r.sections() {
			if err := get(tx, []byte(name), valueKey, section); err != nil {
				return err
			}
		}
		mail, history := tx.Bucket(mailBucket), tx.Bucket(historyBucket)
		if mail == nil || history == nil {
			return errors.New("a part is missing")
		}
		return errors.Join(
			each(mail, func(player, sealed []byte) error {
				var m reconcile.Mail
				err := unseal(player, sealed, &m)
				r.Mail[director.UUID(player)] = m
				return err
			}),
			each(history, func(key, sealed []byte) error { return unseal(key, sealed, nil) }))
	})
	if r.Players == nil {
		r.Players = session.Roster{}
	}
	return r, err
}

// each visits a bucket whose sequence is its number of entries. Damage to a
// page's count hides entries whole, and no checksum of theirs can show that.
func each(bucket *bolt.Bucket, visit func(key, sealed []byte) error) error {
	var found uint64
	err := bucket.ForEach(func(key, sealed []byte) error {
		found++
		return visit(key, sealed)
	})
	if err == nil && found != bucket.Sequence() {
		return fmt.Errorf("a part has %d entries of %d", found, bucket.Sequence())
	}
	return err
}

func get(tx *bolt.Tx, bucketName, key []byte, value any) error {
	bucket := tx.Bucket(bucketName)
	if bucket == nil {
		return fmt.Errorf("%s is missing", bucketName)
	}
	if err := unseal(key, bucket.Get(key), value); err != nil {
		return fmt.Errorf("%s: %w", bucketName, err)
	}
	return nil
}
