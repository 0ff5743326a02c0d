/** The storm, spice blows and worms. */
package org.sietch.api.desert;
