/** What a bundle offers to the host: factions, modules, profiles, texts and bots. */
package org.sietch.kernel.plugin;
