import { useAround } from "../table/room/context";
import { useLoaded } from "../ui/useRequest";

/** The key and the course of this room's finished game. */
export const useReview = () => useLoaded(useAround().api.review);
