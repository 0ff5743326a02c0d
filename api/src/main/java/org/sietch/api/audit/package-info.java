/** The limits that a bundle declares, for the audit to check at every pause. */
package org.sietch.api.audit;
