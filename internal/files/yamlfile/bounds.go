package yamlfile

import "reflect"

func (v Value) inBounds(number reflect.Value, tag reflect.StructTag) bool {
	low, high := tag.Get("min"), tag.Get("max")
	under := low != "" && asFloat(number) < bound(number.Type(), low)
	over := high != "" && asFloat(number) > bound(number.Type(), high)
	switch {
	case !under && !over:
		return true
	case low != "" && high != "":
		v.Errorf("%s is out of range; use %s to %s", v.Text(), low, high)
	case under:
		v.Errorf("%s is too small; use %s or more", v.Text(), low)
	default:
		v.Errorf("%s is too large; use %s or less", v.Text(), high)
	}
	return false
}

// bound reads a min or max tag as a value of type t. A bad tag is a bug.
func bound(t reflect.Type, text string) float64 {
	value := reflect.New(t).Elem()
	if err := setScalar(value, text); err != nil {
		panic("yamlfile: bad bound: " + err.Error())
	}
	return asFloat(value)
}

func asFloat(v reflect.Value) float64 { return v.Convert(reflect.TypeFor[float64]()).Float() }
