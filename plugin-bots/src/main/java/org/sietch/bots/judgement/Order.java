package org.sietch.bots.judgement;

/**
 * Some forces to send somewhere.
 *
 * @param worth the gain over leaving them where they are
 */
record Order(Source from, Spot to, int count, int price, double worth) {
    Order withWorth(double other) {
        return new Order(from, to, count, price, other);
    }
}
