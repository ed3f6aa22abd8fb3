/**
 * @generated SignedSource<<e994d03015add89f5ab9049ffdb7962d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Safety = "PENDING" | "SAFE" | "UNSAFE";
import type { FragmentRefs } from "relay-runtime";
export type DarkWebPanels_risk$data = {
  readonly darkWebResult: {
    readonly cleartext: {
      readonly " $fragmentSpreads": FragmentRefs<"Cleartext_access">;
    };
    readonly datedAt: string | null | undefined;
    readonly filing: {
      readonly accessLevel: string;
      readonly bucket: string;
      readonly description: string;
      readonly name: string;
      readonly xscore: number | null | undefined;
    } | null | undefined;
    readonly groupedCount: number;
    readonly logins: ReadonlyArray<{
      readonly application: string;
      readonly login: string;
      readonly password: string;
      readonly url: string;
    }>;
    readonly matched: string;
    readonly safety: Safety;
    readonly sample: string;
    readonly source: string;
    readonly stealerLog: {
      readonly description: string;
      readonly entryCount: number;
      readonly fileName: string;
      readonly fileTree: ReadonlyArray<string>;
      readonly size: number | null | undefined;
    } | null | undefined;
    readonly url: string | null | undefined;
    readonly " $fragmentSpreads": FragmentRefs<"Checklist_result" | "Verdict_result">;
  } | null | undefined;
  readonly id: string;
  readonly " $fragmentType": "DarkWebPanels_risk";
};
export type DarkWebPanels_risk$key = {
  readonly " $data"?: DarkWebPanels_risk$data;
  readonly " $fragmentSpreads": FragmentRefs<"DarkWebPanels_risk">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "url",
  "storageKey": null
},
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "description",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "DarkWebPanels_risk",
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
      "concreteType": "DarkWebResult",
      "kind": "LinkedField",
      "name": "darkWebResult",
      "plural": false,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "matched",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "groupedCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "source",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "sample",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "datedAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "safety",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "DarkWebFiling",
          "kind": "LinkedField",
          "name": "filing",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "name",
              "storageKey": null
            },
            (v1/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "bucket",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "accessLevel",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "xscore",
              "storageKey": null
            }
          ],
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "StealerLog",
          "kind": "LinkedField",
          "name": "stealerLog",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "fileName",
              "storageKey": null
            },
            (v1/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "size",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "entryCount",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "fileTree",
              "storageKey": null
            }
          ],
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "LeakedLogin",
          "kind": "LinkedField",
          "name": "logins",
          "plural": true,
          "selections": [
            (v0/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "login",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "password",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "application",
              "storageKey": null
            }
          ],
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "CleartextAccess",
          "kind": "LinkedField",
          "name": "cleartext",
          "plural": false,
          "selections": [
            {
              "args": null,
              "kind": "FragmentSpread",
              "name": "Cleartext_access"
            }
          ],
          "storageKey": null
        },
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "Checklist_result"
        },
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "Verdict_result"
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Risk",
  "abstractKey": null
};
})();

(node as any).hash = "159f7efd04eb1210d2f07188ef886997";

export default node;
