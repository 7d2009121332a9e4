package hex

// link has what is known of the connections between two points. The player can join them
// with stones inside a carrier: in a full connection as the second to move, and in a semi
// connection as the first.
type link struct {
	fulls, semis carriers
	x, y         uint8
	// queued says that the link waits for the OR rule.
	queued bool
}

// carriers is a list of sets in which none holds another.
type carriers struct {
	list []set
	// common is their intersection.
	common set
	// The first few have been used in deductions.
	used int
}

// maxCarriers lets a word stand for any choice from a list.
const maxCarriers = 64

func (c *carriers) reset() { *c = carriers{list: c.list[:0], common: everything} }

// wants reports whether a carrier is worth adding. Past the usual number, it must miss
// a cell that all the others need.
func (c *carriers) wants(carrier set, usual int) bool {
	if !c.common.within(carrier) {
		return len(c.list) < maxCarriers
	}
	return len(c.list) < usual && !c.implies(carrier)
}

// implies reports whether some member is within a carrier.
func (c *carriers) implies(carrier set) bool {
	for _, member := range c.list {
		if member.within(carrier) {
			return true
		}
	}
	return false
}

func (c *carriers) add(carrier set) {
	c.dropAround(carrier)
	c.list, c.common = append(c.list, carrier), c.common.and(carrier)
}

// dropAround removes the members that hold a carrier.
func (c *carriers) dropAround(carrier set) {
	kept, used, common := 0, c.used, everything
	for i, member := range c.list {
		if !carrier.within(member) {
			c.list[kept], common = member, common.and(member)
			kept++
		} else if i < c.used {
			used--
		}
	}
	c.list, c.used, c.common = c.list[:kept], used, common
}
