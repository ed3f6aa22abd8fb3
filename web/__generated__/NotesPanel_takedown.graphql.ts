/**
 * @generated SignedSource<<a4aee8af96252d74b5ae0053461477d5>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type NotesPanel_takedown$data = {
  readonly additionalInformation: ReadonlyArray<{
    readonly label: string;
    readonly value: string;
  }>;
  readonly attachments: ReadonlyArray<{
    readonly id: string;
    readonly " $fragmentSpreads": FragmentRefs<"DeleteMediaButton_media" | "FileLink_media">;
  }>;
  readonly host: string;
  readonly id: string;
  readonly uuid: string;
  readonly " $fragmentType": "NotesPanel_takedown";
};
export type NotesPanel_takedown$key = {
  readonly " $data"?: NotesPanel_takedown$data;
  readonly " $fragmentSpreads": FragmentRefs<"NotesPanel_takedown">;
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
  "name": "NotesPanel_takedown",
  "selections": [
    (v0/*:: as any*/),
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
      "name": "host",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "TakedownFact",
      "kind": "LinkedField",
      "name": "additionalInformation",
      "plural": true,
      "selections": [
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
          "name": "value",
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
      "name": "attachments",
      "plural": true,
      "selections": [
        (v0/*:: as any*/),
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "FileLink_media"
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

(node as any).hash = "ef10b068c6b3196237b5e511e9062cd4";

export default node;
