/** The admin's powers over bundles, previews and rooms, each recorded in the audit log. */
package org.sietch.host.admin;
