/**
 * @generated SignedSource<<7c2b80cbd42f2089e93a7d1780d26066>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type ExposureConfidence = "CONFIRMED" | "POSSIBLE" | "UNKNOWN";
import type { FragmentRefs } from "relay-runtime";
export type CveExposures_cve$data = {
  readonly affectedProducts: ReadonlyArray<{
    readonly product: string;
  }> | null | undefined;
  readonly cve: string;
  readonly exposures: ReadonlyArray<{
    readonly assetCount: number;
    readonly assetNames: ReadonlyArray<string>;
    readonly company: {
      readonly name: string;
      readonly uuid: string;
    } | null | undefined;
    readonly confidence: ExposureConfidence;
    readonly riskCount: number;
  }> | null | undefined;
  readonly isRejected: boolean;
  readonly " $fragmentType": "CveExposures_cve";
};
export type CveExposures_cve$key = {
  readonly " $data"?: CveExposures_cve$data;
  readonly " $fragmentSpreads": FragmentRefs<"CveExposures_cve">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "CveExposures_cve",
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
      "name": "isRejected",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "AffectedProduct",
      "kind": "LinkedField",
      "name": "affectedProducts",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "product",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "CveExposure",
      "kind": "LinkedField",
      "name": "exposures",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "Company",
          "kind": "LinkedField",
          "name": "company",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "uuid",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "name",
              "storageKey": null
            }
          ],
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
          "name": "riskCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "assetCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "assetNames",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Cve",
  "abstractKey": null
};

(node as any).hash = "e472377b9ec0041631f3be9dabf4e487";

export default node;
