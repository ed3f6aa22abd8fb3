/** What staff are told of a source before they turn it on. */
export interface SourceDescription {
  name: string;
  purpose: string;
  /** What leaves this installation when the source is on. */
  sends: string;
  terms: string;
  is_free: boolean;
}
