/**
 * @generated SignedSource<<cd21a3b124341c6a8fae1a869f18e0ff>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type Liveness = "OFFLINE" | "ONLINE" | "PENDING";
export type TakedownUpdateInput = {
  additionalInformation?: ReadonlyArray<TakedownFactInput> | null | undefined;
  id: string;
  liveness?: Liveness | null | undefined;
  whois?: string | null | undefined;
};
export type TakedownFactInput = {
  label: string;
  value: string;
};
export type useUpdateTakedownMutation$variables = {
  input: TakedownUpdateInput;
};
export type useUpdateTakedownMutation$data = {
  readonly takedownUpdate: {
    readonly takedown: {
      readonly " $fragmentSpreads": FragmentRefs<"LivenessPanel_takedown" | "NotesPanel_takedown" | "Timeline_takedown" | "WhoisPanel_takedown" | "badges_takedown">;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type useUpdateTakedownMutation = {
  response: useUpdateTakedownMutation$data;
  variables: useUpdateTakedownMutation$variables;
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
      "name": "field",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "status",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v5 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "useUpdateTakedownMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "TakedownPayload",
        "kind": "LinkedField",
        "name": "takedownUpdate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Takedown",
            "kind": "LinkedField",
            "name": "takedown",
            "plural": false,
            "selections": [
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "badges_takedown"
              },
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "LivenessPanel_takedown"
              },
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "NotesPanel_takedown"
              },
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "Timeline_takedown"
              },
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "WhoisPanel_takedown"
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
    "name": "useUpdateTakedownMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "TakedownPayload",
        "kind": "LinkedField",
        "name": "takedownUpdate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Takedown",
            "kind": "LinkedField",
            "name": "takedown",
            "plural": false,
            "selections": [
              (v3/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "outcome",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "liveness",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "cameBackAt",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "evidenceStatus",
                "storageKey": null
              },
              (v4/*:: as any*/),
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
                "kind": "ScalarField",
                "name": "livenessNote",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "checkedAt",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isChecking",
                "storageKey": null
              },
              (v5/*:: as any*/),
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
                  (v4/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "fileName",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "url",
                    "storageKey": null
                  },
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
                    "name": "sha256",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "User",
                    "kind": "LinkedField",
                    "name": "uploader",
                    "plural": false,
                    "selections": [
                      (v5/*:: as any*/),
                      (v4/*:: as any*/)
                    ],
                    "storageKey": null
                  }
                ],
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "TakedownTimelineEntry",
                "kind": "LinkedField",
                "name": "timeline",
                "plural": true,
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "event",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "description",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "note",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "actorName",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "createdAt",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "TakedownNotice",
                    "kind": "LinkedField",
                    "name": "notice",
                    "plural": false,
                    "selections": [
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "recipient",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "subject",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "body",
                        "storageKey": null
                      },
                      (v3/*:: as any*/),
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "error",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "sentAt",
                        "storageKey": null
                      },
                      (v4/*:: as any*/)
                    ],
                    "storageKey": null
                  }
                ],
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "whois",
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
    "cacheID": "f8d9fc5c547ff94c76c989dd3e793319",
    "id": null,
    "metadata": {},
    "name": "useUpdateTakedownMutation",
    "operationKind": "mutation",
    "text": "mutation useUpdateTakedownMutation(\n  $input: TakedownUpdateInput!\n) {\n  takedownUpdate(input: $input) {\n    takedown {\n      ...badges_takedown\n      ...LivenessPanel_takedown\n      ...NotesPanel_takedown\n      ...Timeline_takedown\n      ...WhoisPanel_takedown\n      id\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n\nfragment DeleteMediaButton_media on Media {\n  id\n  fileName\n  uploader {\n    uuid\n    id\n  }\n}\n\nfragment FileLink_media on Media {\n  fileName\n  url\n  size\n  sha256\n}\n\nfragment LivenessPanel_takedown on Takedown {\n  id\n  host\n  liveness\n  livenessNote\n  checkedAt\n  isChecking\n}\n\nfragment NotesPanel_takedown on Takedown {\n  id\n  uuid\n  host\n  additionalInformation {\n    label\n    value\n  }\n  attachments {\n    id\n    ...FileLink_media\n    ...DeleteMediaButton_media\n  }\n}\n\nfragment SentNotice_notice on TakedownNotice {\n  recipient\n  subject\n  body\n  status\n  error\n  sentAt\n}\n\nfragment Timeline_takedown on Takedown {\n  host\n  timeline {\n    event\n    description\n    note\n    actorName\n    createdAt\n    notice {\n      ...SentNotice_notice\n      id\n    }\n  }\n}\n\nfragment WhoisPanel_takedown on Takedown {\n  id\n  host\n  status\n  whois\n}\n\nfragment badges_takedown on Takedown {\n  status\n  outcome\n  liveness\n  cameBackAt\n  evidenceStatus\n}\n"
  }
};
})();

(node as any).hash = "e5d1ab0f2529b66914c02b30042be671";

export default node;
