/**
 * @generated SignedSource<<87e5fe2b45e4353119ed30fd7898111f>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type CveConfidence = "CONFIRMED" | "POSSIBLE";
export type RiskStatus = "IGNORED" | "INVESTIGATING" | "MITIGATING" | "OPEN" | "RESOLVED";
import type { FragmentRefs } from "relay-runtime";
export type RiskCves_risk$data = {
  readonly cveMatches: ReadonlyArray<{
    readonly confidence: CveConfidence;
    readonly cve: string;
    readonly cvssScore: number | null | undefined;
    readonly epss: number | null | undefined;
    readonly isUsedByRansomware: boolean;
    readonly kevAddedAt: string | null | undefined;
    readonly summary: string | null | undefined;
  }> | null | undefined;
  readonly status: RiskStatus;
  readonly " $fragmentType": "RiskCves_risk";
};
export type RiskCves_risk$key = {
  readonly " $data"?: RiskCves_risk$data;
  readonly " $fragmentSpreads": FragmentRefs<"RiskCves_risk">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "RiskCves_risk",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "status",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "CveMatch",
      "kind": "LinkedField",
      "name": "cveMatches",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "cve",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "confidence",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "summary",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "cvssScore",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "kevAddedAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isUsedByRansomware",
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
      "storageKey": null
    }
  ],
  "type": "Risk",
  "abstractKey": null
};

(node as any).hash = "09ae24262f78dc272d6c077179022b1b";

export default node;
