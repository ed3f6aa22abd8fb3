/**
 * @generated SignedSource<<479ba14967c6add9bbd762d45f86aca8>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type CveConfidence = "CONFIRMED" | "POSSIBLE";
import type { FragmentRefs } from "relay-runtime";
export type CveSignals_risk$data = {
  readonly cveConfidence: CveConfidence | null | undefined;
  readonly epss: number | null | undefined;
  readonly kevCves: ReadonlyArray<string>;
  readonly " $fragmentType": "CveSignals_risk";
};
export type CveSignals_risk$key = {
  readonly " $data"?: CveSignals_risk$data;
  readonly " $fragmentSpreads": FragmentRefs<"CveSignals_risk">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "CveSignals_risk",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "cveConfidence",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "kevCves",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "epss",
      "storageKey": null
    }
  ],
  "type": "Risk",
  "abstractKey": null
};

(node as any).hash = "c53277ad17be51ca025d908af0b100d9";

export default node;
