/**
 * @generated SignedSource<<e6fac4b8f24fe5351386ae84f79e4641>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type AssetStanding = "DEPENDENCY" | "GONE" | "IN_SCOPE" | "OUT_OF_SCOPE" | "PENDING";
import type { FragmentRefs } from "relay-runtime";
export type AssetRisks_asset$data = {
  readonly host: {
    readonly label: string;
    readonly riskCount: number;
    readonly uuid: string;
  } | null | undefined;
  readonly standing: AssetStanding;
  readonly uuid: string;
  readonly " $fragmentType": "AssetRisks_asset";
};
export type AssetRisks_asset$key = {
  readonly " $data"?: AssetRisks_asset$data;
  readonly " $fragmentSpreads": FragmentRefs<"AssetRisks_asset">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "AssetRisks_asset",
  "selections": [
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "standing",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Asset",
      "kind": "LinkedField",
      "name": "host",
      "plural": false,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "label",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "riskCount",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Asset",
  "abstractKey": null
};
})();

(node as any).hash = "bd71ac2512c8289fc9bccfa1890d5465";

export default node;
