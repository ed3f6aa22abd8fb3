/**
 * @generated SignedSource<<cc64c1fa4ce39e35097cd09ff5ada1fe>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type SourceKey = "ATTACK" | "AWS_RANGES" | "CERTSPOTTER" | "CLOUDFLARE_RANGES" | "CRTSH" | "CVE_LIST" | "DEHASHED" | "EPSS" | "EXCHANGE_RATE" | "GITHUB" | "GRAVATAR" | "HIBP" | "HIBP_BREACHES" | "INTELX" | "KEV" | "LANGUAGE_MODEL" | "MISP" | "NVD" | "RANSOMWARE_LIVE" | "RDAP" | "THREATFOX" | "URLHAUS";
export type SourceVisibilityChangeInput = {
  isVisibleInAdmin?: boolean | null | undefined;
  isVisibleToCustomers?: boolean | null | undefined;
  key: SourceKey;
};
export type SourceActionsMutation$variables = {
  input: SourceVisibilityChangeInput;
};
export type SourceActionsMutation$data = {
  readonly sourceVisibilityChange: {
    readonly source: {
      readonly " $fragmentSpreads": FragmentRefs<"SourceActions_source">;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type SourceActionsMutation = {
  response: SourceActionsMutation$data;
  variables: SourceActionsMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "concreteType": "UserError",
  "kind": "LinkedField",
  "name": "userErrors",
  "plural": true,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "SourceActionsMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "SourcePayload",
        "kind": "LinkedField",
        "name": "sourceVisibilityChange",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Source",
            "kind": "LinkedField",
            "name": "source",
            "plural": false,
            "selections": [
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "SourceActions_source"
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "SourceActionsMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "SourcePayload",
        "kind": "LinkedField",
        "name": "sourceVisibilityChange",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Source",
            "kind": "LinkedField",
            "name": "source",
            "plural": false,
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
                "name": "key",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "name",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isVisibleInAdmin",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isVisibleToCustomers",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "ad78065eae46bef438a8182fa73e343a",
    "id": null,
    "metadata": {},
    "name": "SourceActionsMutation",
    "operationKind": "mutation",
    "text": "mutation SourceActionsMutation(\n  $input: SourceVisibilityChangeInput!\n) {\n  sourceVisibilityChange(input: $input) {\n    source {\n      ...SourceActions_source\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n\nfragment SourceActions_source on Source {\n  id\n  key\n  name\n  isVisibleInAdmin\n  isVisibleToCustomers\n}\n"
  }
};
})();

(node as any).hash = "913c00dcf1ad57194bc4e1760618172d";

export default node;
