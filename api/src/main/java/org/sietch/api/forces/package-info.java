/** Forces and leaders: where they are, how they arrive, and how they die and return. */
package org.sietch.api.forces;
