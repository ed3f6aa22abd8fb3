/**
 * @generated SignedSource<<4260430588e05a3eb811f71c905f2947>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type VipSettingType = "DARK_WEB_TERMS" | "NOTES" | "SOCIAL_MEDIA" | "SURFACE_WEB_TERMS";
import type { FragmentRefs } from "relay-runtime";
export type SettingPanel_group$data = {
  readonly entries: ReadonlyArray<{
    readonly id: string;
    readonly value: string;
  }>;
  readonly type: VipSettingType;
  readonly withheldCount: number;
  readonly " $fragmentType": "SettingPanel_group";
};
export type SettingPanel_group$key = {
  readonly " $data"?: SettingPanel_group$data;
  readonly " $fragmentSpreads": FragmentRefs<"SettingPanel_group">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "SettingPanel_group",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "type",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "withheldCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "VipSetting",
      "kind": "LinkedField",
      "name": "entries",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "id",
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
    }
  ],
  "type": "VipSettingGroup",
  "abstractKey": null
};

(node as any).hash = "6b8a7fcb11e38fe942acd5bc1ace2ff6";

export default node;
