/** Small tools that every part of the host shares. */
package org.sietch.host.util;
