/**
 * @generated SignedSource<<d04e9dd80953b3440c647a3c98fe9e70>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type EvidenceStatus = "COMPLETE" | "FAILED" | "GATHERING" | "PARTIAL" | "SKIPPED";
export type TakedownStatus = "FINISHED" | "OPEN" | "STARTED";
import type { FragmentRefs } from "relay-runtime";
export type ScreenshotsPanel_takedown$data = {
  readonly evidence: ReadonlyArray<{
    readonly file: {
      readonly id: string;
    } | null | undefined;
  }> | null | undefined;
  readonly evidenceStatus: EvidenceStatus;
  readonly screenshots: ReadonlyArray<{
    readonly createdAt: string;
    readonly id: string;
    readonly " $fragmentSpreads": FragmentRefs<"DeleteMediaButton_media" | "Picture_media">;
  }>;
  readonly status: TakedownStatus;
  readonly uuid: string;
  readonly " $fragmentType": "ScreenshotsPanel_takedown";
};
export type ScreenshotsPanel_takedown$key = {
  readonly " $data"?: ScreenshotsPanel_takedown$data;
  readonly " $fragmentSpreads": FragmentRefs<"ScreenshotsPanel_takedown">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ScreenshotsPanel_takedown",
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
      "name": "status",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "evidenceStatus",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "TakedownEvidence",
      "kind": "LinkedField",
      "name": "evidence",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "Media",
          "kind": "LinkedField",
          "name": "file",
          "plural": false,
          "selections": [
            (v0/*:: as any*/)
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Media",
      "kind": "LinkedField",
      "name": "screenshots",
      "plural": true,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "createdAt",
          "storageKey": null
        },
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "Picture_media"
        },
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "DeleteMediaButton_media"
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Takedown",
  "abstractKey": null
};
})();

(node as any).hash = "6dd210cfad5f1024e33fce8e925accbc";

export default node;
